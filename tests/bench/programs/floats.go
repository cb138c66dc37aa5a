package main

import (
	"fmt"
	"math"
)

func Map[A, B any](f func(A) B, xs []A) []B {
	mapped := make([]B, len(xs))
	for i, x := range xs {
		mapped[i] = f(x)
	}
	return mapped
}

func dot(u, v []float64) (total float64) {
	for i, x := range u {
		total += x * v[i]
	}
	return total
}

func apply(m [][]float64, v []float64) []float64 {
	return Map(func(row []float64) float64 { return dot(row, v) }, m)
}

func main() {
	const n = 500
	m, v := make([][]float64, n), make([]float64, n)
	for i := range m {
		m[i], v[i] = make([]float64, n), 1
		for j := range m[i] {
			m[i][j] = 1 / float64((i+j)*(i+j+1)/2+i+1)
		}
	}
	square := Map(func(row []float64) []float64 { return apply(m, row) }, m)
	var norm float64
	for i := 0; i <= 600; i++ {
		image := apply(square, v)
		norm = math.Sqrt(dot(image, image))
		v = Map(func(x float64) float64 { return x / norm }, image)
	}
	fmt.Printf("%.9f\n", math.Sqrt(norm))
}
