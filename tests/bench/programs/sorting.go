package main

import "fmt"

type Item struct{ key, serial int }

type List[A any] struct {
	head A
	tail *List[A]
}

func byKey(x, y Item) int {
	if x.key != y.key {
		return x.key - y.key
	}
	return x.serial - y.serial
}

func quicksort[A any](cmp func(A, A) int, v []A) {
	if len(v) <= 1 {
		return
	}
	last, split := len(v)-1, 0
	pivot := v[last]
	for i := range v[:last] {
		if cmp(v[i], pivot) < 0 {
			v[i], v[split] = v[split], v[i]
			split++
		}
	}
	v[split], v[last] = v[last], v[split]
	quicksort(cmp, v[:split])
	quicksort(cmp, v[split+1:])
}

// The lists are persistent, as the twins' are: merging leaves both as they were.
func merge[A any](cmp func(A, A) int, xs, ys *List[A]) (merged *List[A]) {
	end := &merged
	for ; xs != nil && ys != nil; end = &(*end).tail {
		if cmp(xs.head, ys.head) <= 0 {
			*end, xs = &List[A]{head: xs.head}, xs.tail
		} else {
			*end, ys = &List[A]{head: ys.head}, ys.tail
		}
	}
	if *end = xs; xs == nil {
		*end = ys
	}
	return merged
}

func mergeSort[A any](cmp func(A, A) int, n int, xs *List[A]) *List[A] {
	if n == 1 {
		return &List[A]{head: xs.head}
	}
	later := xs
	for i := 0; i < n/2; i++ {
		later = later.tail
	}
	return merge(cmp, mergeSort(cmp, n/2, xs), mergeSort(cmp, n-n/2, later))
}

func items(n, salt int) []Item {
	v := make([]Item, n)
	for i := range v {
		v[i] = Item{(i*i + salt) % 1_000_003 * 7919 % 65_521, i}
	}
	return v
}

func digest(total int, item Item) int { return (total*31 + item.serial) % 1_000_003 }

func main() {
	v, total := items(1_000_000, 0), 0
	quicksort(byKey, v)
	for _, item := range v {
		total = digest(total, item)
	}
	fmt.Println(total)
	for salt := 0; salt < 12; salt++ {
		var list *List[Item]
		v, total := items(20_000, salt), 0
		for i := len(v) - 1; i >= 0; i-- {
			list = &List[Item]{v[i], list}
		}
		for list = mergeSort(byKey, len(v), list); list != nil; list = list.tail {
			total = digest(total, list.head)
		}
		fmt.Println(total)
	}
}
