package main

import "fmt"

type List[A any] struct {
	head A
	tail *List[A]
}

func Filter[A any](test func(A) bool, xs []A) (kept []A) {
	for _, x := range xs {
		if test(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func abs(n int) int {
	if n < 0 {
		return -n
	}
	return n
}

func safe(column int, placed *List[int]) bool {
	for distance := 1; placed != nil; distance, placed = distance+1, placed.tail {
		if placed.head == column || abs(placed.head-column) == distance {
			return false
		}
	}
	return true
}

func solutions(columns []int, left int, placed *List[int]) (total int) {
	if left == 0 {
		return 1
	}
	for _, column := range Filter(func(column int) bool { return safe(column, placed) }, columns) {
		total += solutions(columns, left-1, &List[int]{column, placed})
	}
	return total
}

func main() {
	columns := make([]int, 12)
	for i := range columns {
		columns[i] = i
	}
	fmt.Println(solutions(columns, 12, nil))
}
