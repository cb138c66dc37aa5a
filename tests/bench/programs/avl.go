package main

import "fmt"

type Ordered interface{ ~int | ~float64 | ~string }

type Avl[K Ordered, V any] struct {
	left, right *Avl[K, V]
	key         K
	value       V
	height      int
}

func height[K Ordered, V any](tree *Avl[K, V]) int {
	if tree == nil {
		return 0
	}
	return tree.height
}

func node[K Ordered, V any](l *Avl[K, V], key K, value V, r *Avl[K, V]) *Avl[K, V] {
	tallest := height(l)
	if height(r) > tallest {
		tallest = height(r)
	}
	return &Avl[K, V]{l, r, key, value, tallest + 1}
}

func balance[K Ordered, V any](l *Avl[K, V], key K, value V, r *Avl[K, V]) *Avl[K, V] {
	switch {
	case height(l) > height(r)+1:
		m := l.right
		if height(l.left) >= height(m) {
			return node(l.left, l.key, l.value, node(m, key, value, r))
		}
		return node(node(l.left, l.key, l.value, m.left), m.key, m.value, node(m.right, key, value, r))
	case height(r) > height(l)+1:
		m := r.left
		if height(r.right) >= height(m) {
			return node(node(l, key, value, m), r.key, r.value, r.right)
		}
		return node(node(l, key, value, m.left), m.key, m.value, node(m.right, r.key, r.value, r.right))
	}
	return node(l, key, value, r)
}

func insert[K Ordered, V any](key K, value V, tree *Avl[K, V]) *Avl[K, V] {
	switch {
	case tree == nil:
		return &Avl[K, V]{nil, nil, key, value, 1}
	case key < tree.key:
		return balance(insert(key, value, tree.left), tree.key, tree.value, tree.right)
	case key > tree.key:
		return balance(tree.left, tree.key, tree.value, insert(key, value, tree.right))
	}
	return &Avl[K, V]{tree.left, tree.right, key, value, tree.height}
}

func lookup[K Ordered, V any](key K, tree *Avl[K, V]) (value V, found bool) {
	for tree != nil {
		switch {
		case key < tree.key:
			tree = tree.left
		case key > tree.key:
			tree = tree.right
		default:
			return tree.value, true
		}
	}
	return value, false
}

func weigh(tree *Avl[int, int]) int {
	if tree == nil {
		return 0
	}
	return weigh(tree.left) + tree.key*tree.value*tree.value + weigh(tree.right)
}

func main() {
	var tree *Avl[int, int]
	for i, seed := 0, 1; i < 300_000; i, seed = i+1, (seed*1103515245+12345)&0x7fffffff {
		key := seed >> 15
		count, _ := lookup(key, tree)
		tree = insert(key, count+1, tree)
	}
	fmt.Println(height(tree), weigh(tree))
}
