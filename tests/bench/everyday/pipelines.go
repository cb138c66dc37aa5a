// The twin of pipelines.mc.
package main

import "fmt"

type triple struct{ a, b, c int }

func triples(n int) []triple {
	var found []triple
	for c := 1; c < n; c++ {
		for b := 1; b < c; b++ {
			for a := 1; a < b; a++ {
				if a*a+b*b == c*c {
					found = append(found, triple{a, b, c})
				}
			}
		}
	}
	return found
}

func divisorSum(n int) int {
	total := 0
	for d := 1; d <= n/2; d++ {
		if n%d == 0 {
			total += d
		}
	}
	return total
}

func squares(n int) int {
	total := 0
	for i := 0; i < n; i++ {
		for j := 0; j < i; j++ {
			if x := i ^ j; x%3 == 0 {
				total += x * x
			}
		}
	}
	return total
}

func main() {
	found, perimeters := triples(700), 0
	for _, t := range found {
		perimeters += t.a + t.b + t.c
	}
	fmt.Println(len(found), perimeters)
	abundant := 0
	for n := 1; n < 10_000; n++ {
		if divisorSum(n) > n {
			abundant++
		}
	}
	fmt.Println(abundant)
	fmt.Println(squares(10_000))
}
