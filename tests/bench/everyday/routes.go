// The twin of routes.mc.
package main

import (
	"container/heap"
	"fmt"
	"math"
)

type road struct{ to, miles int }

type queue []road

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].miles < q[j].miles }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(road)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func distances(roads [][]road, start int) []int {
	best := make([]int, len(roads))
	for i := range best {
		best[i] = math.MaxInt
	}
	best[start] = 0
	waiting := &queue{{start, 0}}
	for waiting.Len() > 0 {
		here := heap.Pop(waiting).(road)
		if here.miles != best[here.to] {
			continue
		}
		for _, r := range roads[here.to] {
			if miles := here.miles + r.miles; miles < best[r.to] {
				best[r.to] = miles
				heap.Push(waiting, road{r.to, miles})
			}
		}
	}
	return best
}

func main() {
	roads := make([][]road, 50_000)
	for town := range roads {
		for k := 1; k < 6; k++ {
			roads[town] = append(roads[town], road{(town + k*k*(town%13+1) + k*37) % len(roads), (town*k*7919)%97 + 1})
		}
	}
	for start := 0; start < 8; start++ {
		reached, total := 0, 0
		for _, miles := range distances(roads, start*1000) {
			if miles < math.MaxInt {
				reached++
				total += miles
			}
		}
		fmt.Println(reached, total)
	}
}
