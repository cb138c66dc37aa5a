package main

import (
	"fmt"
	"unicode/utf8"
)

type Parser[A any] func(input string, at int) (value A, end int, ok bool)

func satisfy(test func(rune) bool) Parser[rune] {
	return func(input string, at int) (rune, int, bool) {
		c, width := utf8.DecodeRuneInString(input[at:])
		return c, at + width, width > 0 && test(c)
	}
}

func symbol(wanted rune) Parser[rune] { return satisfy(func(c rune) bool { return c == wanted }) }

func both[A, B, C any](combine func(A, B) C, p Parser[A], q Parser[B]) Parser[C] {
	return func(input string, at int) (value C, end int, ok bool) {
		if x, middle, ok := p(input, at); ok {
			if y, end, ok := q(input, middle); ok {
				return combine(x, y), end, true
			}
		}
		return value, at, false
	}
}

func either[A any](p, q Parser[A]) Parser[A] {
	return func(input string, at int) (A, int, bool) {
		if x, end, ok := p(input, at); ok {
			return x, end, true
		}
		return q(input, at)
	}
}

func many[A any](p Parser[A]) Parser[[]A] {
	return func(input string, at int) (found []A, end int, ok bool) {
		for {
			x, after, ok := p(input, at)
			if !ok {
				return found, at, true
			}
			found, at = append(found, x), after
		}
	}
}

func chain[A any](operator rune, combine func(A, A) A, operand Parser[A]) Parser[A] {
	return both(func(total A, rest []A) A {
		for _, x := range rest {
			total = combine(total, x)
		}
		return total
	}, operand, many(both(func(_ rune, x A) A { return x }, symbol(operator), operand)))
}

func expression() Parser[int] {
	var whole Parser[int]
	nested := Parser[int](func(input string, at int) (int, int, bool) { return whole(input, at) })
	digit := satisfy(func(c rune) bool { return c >= '0' && c <= '9' })
	number := both(func(first rune, rest []rune) int {
		n := int(first - '0')
		for _, c := range rest {
			n = n*10 + int(c-'0')
		}
		return n
	}, digit, many(digit))
	closed := both(func(x int, _ rune) int { return x }, nested, symbol(')'))
	group := both(func(_ rune, x int) int { return x }, symbol('('), closed)
	product := chain('*', func(x, y int) int { return x * y % 1_000_003 }, either(number, group))
	whole = chain('+', func(x, y int) int { return (x + y) % 1_000_003 }, product)
	return nested
}

func sample(depth, seed int) string {
	if depth == 0 {
		return fmt.Sprint(seed % 1000)
	}
	return fmt.Sprintf("(%s+%s*%d+7)", sample(depth-1, seed*3+1), sample(depth-1, seed*5+2), seed%97)
}

func main() {
	parser, total := expression(), 0
	var inputs []string
	for seed := 0; seed < 10; seed++ {
		inputs = append(inputs, sample(10, seed))
	}
	for i := 0; i < 80; i++ {
		for _, input := range inputs {
			n, end, ok := parser(input, 0)
			if !ok {
				panic("no parse")
			}
			total += n + end
		}
	}
	fmt.Println(total)
}
