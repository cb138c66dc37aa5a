package main

import "fmt"

type List[A any] struct {
	head A
	tail *List[A]
}

type Pair[A, B any] struct {
	first  A
	second B
}

func Range(lo, hi int) (list *List[int]) {
	for i := hi - 1; i >= lo; i-- {
		list = &List[int]{i, list}
	}
	return list
}

func Map[A, B any](f func(A) B, xs *List[A]) (list *List[B]) {
	for end := &list; xs != nil; xs = xs.tail {
		*end = &List[B]{head: f(xs.head)}
		end = &(*end).tail
	}
	return list
}

func Filter[A any](test func(A) bool, xs *List[A]) (list *List[A]) {
	for end := &list; xs != nil; xs = xs.tail {
		if test(xs.head) {
			*end = &List[A]{head: xs.head}
			end = &(*end).tail
		}
	}
	return list
}

func Zip[A, B any](xs *List[A], ys *List[B]) (list *List[Pair[A, B]]) {
	for end := &list; xs != nil && ys != nil; xs, ys = xs.tail, ys.tail {
		*end = &List[Pair[A, B]]{head: Pair[A, B]{xs.head, ys.head}}
		end = &(*end).tail
	}
	return list
}

func Reverse[A any](xs *List[A]) (list *List[A]) {
	for ; xs != nil; xs = xs.tail {
		list = &List[A]{xs.head, list}
	}
	return list
}

func Fold[A, B any](f func(B, A) B, total B, xs *List[A]) B {
	for ; xs != nil; xs = xs.tail {
		total = f(total, xs.head)
	}
	return total
}

func round(seed int) int {
	scaled := Map(func(n int) int { return n*seed + 1 }, Range(0, 10_000))
	numbers := Filter(func(n int) bool { return n%3 != 0 }, scaled)
	mixed := Map(func(p Pair[int, int]) int { return p.first ^ p.second }, Zip(numbers, Reverse(numbers)))
	return Fold(func(total, n int) int { return (total + n) % 1_000_003 }, 0, mixed)
}

func main() {
	total := 0
	for seed := 0; seed < 300; seed++ {
		total += round(seed)
	}
	fmt.Println(total)
}
