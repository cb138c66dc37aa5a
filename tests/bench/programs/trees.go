package main

import "fmt"

type Tree[A any] struct {
	left  *Tree[A]
	value A
	right *Tree[A]
}

func build(depth, label int) *Tree[int] {
	if depth == 0 {
		return nil
	}
	return &Tree[int]{build(depth-1, 2*label), label, build(depth-1, 2*label+1)}
}

func foldTree[A, B any](f func(B, A) B, init B, tree *Tree[A]) B {
	if tree == nil {
		return init
	}
	return foldTree(f, f(foldTree(f, init, tree.left), tree.value), tree.right)
}

func check(tree *Tree[int]) int {
	return foldTree(func(total, x int) int { return total + x%7 }, 0, tree)
}

func main() {
	const deepest = 17
	kept := build(deepest, 1)
	for _, depth := range []int{4, 8, 12, 16} {
		count, total := 1<<(deepest+4-depth), 0
		for i := 0; i < count; i++ {
			total += check(build(depth, i))
		}
		fmt.Printf("%d of depth %d: %d\n", count, depth, total)
	}
	fmt.Println("kept:", check(kept))
}
