package main

import "fmt"

type List[A any] struct {
	head A
	tail *List[A]
}

func lookup[A any](index int, environment *List[A]) A {
	for ; index > 0; index-- {
		environment = environment.tail
	}
	return environment.head
}

type Environment = *List[Value]

type Value interface{ isValue() }
type Number int
type Closure struct {
	body     Term
	captured Environment
}

func (Number) isValue()   {}
func (*Closure) isValue() {}

type Term interface{ evaluate(Environment) Value }
type Literal struct{ n int }
type Variable struct{ index int }
type Add struct{ x, y Term }
type Subtract struct{ x, y Term }
type IfLess struct{ x, y, yes, no Term }
type Function struct{ body Term }
type Apply struct{ callee, argument Term }

func (t *Literal) evaluate(Environment) Value    { return Number(t.n) }
func (t *Variable) evaluate(e Environment) Value { return lookup(t.index, e) }
func (t *Function) evaluate(e Environment) Value { return &Closure{t.body, e} }

func (t *Add) evaluate(e Environment) Value {
	return t.x.evaluate(e).(Number) + t.y.evaluate(e).(Number)
}

func (t *Subtract) evaluate(e Environment) Value {
	return t.x.evaluate(e).(Number) - t.y.evaluate(e).(Number)
}

func (t *IfLess) evaluate(e Environment) Value {
	if t.x.evaluate(e).(Number) < t.y.evaluate(e).(Number) {
		return t.yes.evaluate(e)
	}
	return t.no.evaluate(e)
}

func (t *Apply) evaluate(e Environment) Value {
	function := t.callee.evaluate(e).(*Closure)
	return function.body.evaluate(&List[Value]{t.argument.evaluate(e), &List[Value]{function, function.captured}})
}

func main() {
	earlier := func(steps int) Term { return &Apply{&Variable{1}, &Subtract{&Variable{0}, &Literal{steps}}} }
	fibonacci := &Function{&IfLess{&Variable{0}, &Literal{2}, &Variable{0}, &Add{earlier(1), earlier(2)}}}
	fmt.Println((&Apply{fibonacci, &Literal{32}}).evaluate(nil))
}
