// A Go service with one package in Monocert. With monocert on PATH:
//
//	go generate ./... && go test ./... && go run .
//	curl -d '{"Member": true, "Order": [{"Item": "tea", "Count": 2}]}' http://127.0.0.1:8080/quote
package main

import (
	"encoding/json"
	"flag"
	"log"
	"net/http"

	"example.com/shop/pricing"
)

func quote(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Member bool
		Order  []pricing.Line
	}
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	customer := pricing.Guest
	if request.Member {
		customer = pricing.Member
	}
	answer, err := pricing.Price(customer, request.Order)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if err := json.NewEncoder(w).Encode(answer); err != nil {
		log.Print(err)
	}
}

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the address to serve on")
	flag.Parse()
	http.HandleFunc("/quote", quote)
	log.Fatal(http.ListenAndServe(*address, nil))
}
