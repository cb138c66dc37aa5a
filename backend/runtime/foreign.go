package runtime

import (
	"errors"
	"fmt"
	"math"
	"strconv"
)

func errorOfText(text string) error {
	return errors.New(text)
}

func noCodec(name string) error {
	return errors.New(name + " has no JSON form; monocert emit --marshal gives one to each type that the module Json can handle")
}

// returnCrash is deferred by a function that gives a crash as its error.
func returnCrash(result *error) {
	problem := recover()
	if crash, ok := problem.(*failure); ok {
		*result = crash
	} else if problem != nil {
		panic(problem)
	}
}

func errorMessage(problem error) string {
	if problem == nil {
		return "<nil>"
	}
	return problem.Error()
}

func wrapError(context string, problem error) error {
	return fmt.Errorf("%s: %w", context, problem)
}

func errorAs(problem error, target interface{}) bool {
	return errors.As(problem, target)
}

// integerIn gives the value if it is of a predeclared integer type.
func integerIn(value interface{}) (int64, bool) {
	switch number := value.(type) {
	case int:
		return int64(number), true
	case int8:
		return int64(number), true
	case int16:
		return int64(number), true
	case int32:
		return int64(number), true
	case int64:
		return number, true
	case uint:
		return int64(number), true
	case uint8:
		return int64(number), true
	case uint16:
		return int64(number), true
	case uint32:
		return int64(number), true
	case uint64:
		return int64(number), true
	}
	return 0, false
}

func checkArrayLength(given, wanted int) {
	if given != wanted {
		panic("an array of " + strconv.Itoa(wanted) + " elements cannot be made from " + strconv.Itoa(given))
	}
}

func floatsDiffer(left, right float64) bool {
	return math.Float64bits(left) != math.Float64bits(right)
}

// valuesDiffer takes values that Go cannot compare to differ.
func valuesDiffer(left, right interface{}) (differ bool) {
	defer func() { differ = recover() != nil || differ }()
	return left != right
}
