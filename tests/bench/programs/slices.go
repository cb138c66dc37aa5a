// The pipelines of lists.mc over slices, which a Go programmer would choose when no tail is shared.
package main

import "fmt"

func Map[A, B any](f func(A) B, xs []A) []B {
	mapped := make([]B, len(xs))
	for i, x := range xs {
		mapped[i] = f(x)
	}
	return mapped
}

func Filter[A any](test func(A) bool, xs []A) (kept []A) {
	for _, x := range xs {
		if test(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func main() {
	total := 0
	for seed := 0; seed < 300; seed++ {
		counting := make([]int, 10_000)
		for i := range counting {
			counting[i] = i
		}
		numbers := Filter(func(n int) bool { return n%3 != 0 }, Map(func(n int) int { return n*seed + 1 }, counting))
		round := 0
		for i, n := range numbers {
			round = (round + (n ^ numbers[len(numbers)-1-i])) % 1_000_003
		}
		total += round
	}
	fmt.Println(total)
}
