// The twin of invoices.mc.
package main

import (
	"bufio"
	"encoding/json"
	"log"
	"math"
	"os"
)

type order struct {
	ID       int `json:"id"`
	Customer struct {
		Name     string `json:"name"`
		Email    string `json:"email"`
		Verified bool   `json:"verified"`
	} `json:"customer"`
	Tags  []string `json:"tags"`
	Items []struct {
		Sku      string  `json:"sku"`
		Quantity int     `json:"quantity"`
		Price    float64 `json:"price"`
		Note     *string `json:"note"`
	} `json:"items"`
}

type invoice struct {
	Order int      `json:"order"`
	To    string   `json:"to"`
	Skus  []string `json:"skus"`
	Cents int      `json:"cents"`
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	encoder := json.NewEncoder(out)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var o order
		if err := json.Unmarshal(lines.Bytes(), &o); err != nil {
			log.Fatal(err)
		}
		bill := invoice{Order: o.ID, To: o.Customer.Name + " (" + o.Customer.Email + ")"}
		for _, item := range o.Items {
			bill.Skus = append(bill.Skus, item.Sku)
			bill.Cents += item.Quantity * int(math.Round(item.Price*100))
		}
		if err := encoder.Encode(bill); err != nil {
			log.Fatal(err)
		}
	}
}
