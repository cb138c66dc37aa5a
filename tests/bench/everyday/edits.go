// The twin of edits.mc.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func least(x, y int) int {
	if y < x {
		return y
	}
	return x
}

func distance(left, right string) int {
	a, b := []rune(left), []rune(right)
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		table[i][0] = i
	}
	for j := range table[0] {
		table[0][j] = j
	}
	for i := 1; i <= len(a); i++ {
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			table[i][j] = least(table[i-1][j-1]+change, least(table[i-1][j], table[i][j-1])+1)
		}
	}
	return table[len(a)][len(b)]
}

type item struct{ weight, worth int }

func knapsack(items []item, room int) int {
	best := make([]int, room+1)
	for _, it := range items {
		for left := room; left >= it.weight; left-- {
			if worth := best[left-it.weight] + it.worth; worth > best[left] {
				best[left] = worth
			}
		}
	}
	return best[room]
}

func main() {
	var lines []string
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		lines = append(lines, input.Text())
	}
	for _, line := range lines[:20] {
		total := 0
		for _, other := range lines {
			total += distance(line, other)
		}
		fmt.Println(total)
	}
	var items []item
	for i := 1; i < 1000; i++ {
		items = append(items, item{i*37%501 + 1, i * 91 % 997})
	}
	fmt.Println(knapsack(items, 30_000))
}
