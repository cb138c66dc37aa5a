// Package catalog stands for the part of a service that stays in Go, such as its database.
package catalog

import "fmt"

// Cents is an amount of money.
type Cents int32

var prices = map[string]Cents{"tea": 450, "kettle": 3900, "cup": 700}

// UnitPrice gives the price of one item.
func UnitPrice(item string) (Cents, error) {
	price, known := prices[item]
	if !known {
		return 0, fmt.Errorf("the catalog has no %q", item)
	}
	return price, nil
}
