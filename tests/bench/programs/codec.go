// The twin of codec.mc.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
)

type item struct {
	Sku      string  `json:"sku"`
	Quantity int64   `json:"quantity"`
	Price    float64 `json:"price"`
	Note     *string `json:"note"`
}

type customer struct {
	Name     string `json:"name"`
	Email    string `json:"email"`
	Verified bool   `json:"verified"`
}

type order struct {
	ID       int64    `json:"id"`
	Customer customer `json:"customer"`
	Tags     []string `json:"tags"`
	Items    []item   `json:"items"`
	Weight   float64  `json:"weight"`
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func repeat(argument int, work func()) {
	count, err := strconv.Atoi(os.Args[argument])
	check(err)
	for i := 0; i < count; i++ {
		work()
	}
}

func main() {
	text, err := io.ReadAll(os.Stdin)
	check(err)
	var orders []order
	repeat(1, func() {
		orders = nil
		check(json.Unmarshal(text, &orders))
	})
	size := 0
	repeat(2, func() {
		encoded, err := json.Marshal(orders)
		check(err)
		size += len(encoded)
	})
	fmt.Println(size + len(orders))
}
