// The twin of closures.mc. An environment is a chain of bindings, which is faster here than a map for each scope.
package main

import (
	"errors"
	"fmt"
)

type scope struct {
	name  string
	value any
	outer *scope
}

type term interface {
	evaluate(s *scope) (any, error)
}

type (
	number  int
	name    string
	operate struct {
		operator    rune
		left, right term
	}
	branch struct{ test, yes, no term }
	let    struct {
		name        string
		bound, body term
	}
	function struct {
		self, parameter string
		body            term
	}
	call    struct{ callee, argument term }
	closure struct {
		*function
		home *scope
	}
)

func integer(t term, s *scope) (int, error) {
	value, err := t.evaluate(s)
	if err != nil {
		return 0, err
	}
	n, ok := value.(int)
	if !ok {
		return 0, errors.New("not a number")
	}
	return n, nil
}

func (t number) evaluate(*scope) (any, error) { return int(t), nil }

func (t name) evaluate(s *scope) (any, error) {
	for ; s != nil; s = s.outer {
		if s.name == string(t) {
			return s.value, nil
		}
	}
	return nil, fmt.Errorf("unbound: %s", t)
}

func (t *operate) evaluate(s *scope) (any, error) {
	x, err := integer(t.left, s)
	if err != nil {
		return nil, err
	}
	y, err := integer(t.right, s)
	if err != nil {
		return nil, err
	}
	switch {
	case t.operator == '+':
		return x + y, nil
	case t.operator == '-':
		return x - y, nil
	case x < y:
		return 1, nil
	}
	return 0, nil
}

func (t *branch) evaluate(s *scope) (any, error) {
	test, err := integer(t.test, s)
	if err != nil {
		return nil, err
	}
	if test != 0 {
		return t.yes.evaluate(s)
	}
	return t.no.evaluate(s)
}

func (t *let) evaluate(s *scope) (any, error) {
	value, err := t.bound.evaluate(s)
	if err != nil {
		return nil, err
	}
	return t.body.evaluate(&scope{t.name, value, s})
}

func (t *function) evaluate(s *scope) (any, error) { return &closure{t, s}, nil }

func (t *call) evaluate(s *scope) (any, error) {
	callee, err := t.callee.evaluate(s)
	if err != nil {
		return nil, err
	}
	f, ok := callee.(*closure)
	if !ok {
		return nil, errors.New("not a function")
	}
	argument, err := t.argument.evaluate(s)
	if err != nil {
		return nil, err
	}
	return f.body.evaluate(&scope{f.parameter, argument, &scope{f.self, f, f.home}})
}

func main() {
	fibOfLess := func(n number) term { return &call{name("fib"), &operate{'-', name("n"), n}} }
	add := &function{"add", "x", &function{"addTo", "y", &operate{'+', name("x"), name("y")}}}
	fib := &branch{&operate{'<', name("n"), name("two")}, name("n"), &call{&call{name("add"), fibOfLess(1)}, fibOfLess(2)}}
	program := &let{"two", number(2), &let{"add", add, &call{&function{"fib", "n", fib}, number(27)}}}
	if n, err := integer(program, nil); err != nil {
		fmt.Println(err)
	} else {
		fmt.Println(n)
	}
}
