// What callback.mc computes, with neither helper nor lambda.
package main

import "fmt"

func main() {
	total := 0
	for i := 0; i < 100_000_000; i++ {
		total = (total^i)*31 + 7
		total = (total^i)*31 + 7
	}
	fmt.Println(total)
}
