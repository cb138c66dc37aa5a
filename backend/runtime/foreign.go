package runtime

import (
	"errors"
	"fmt"
)

// crashOnPanic is deferred around a call into Go. A crash in a callback passes through it unchanged.
func crashOnPanic(function, place string) {
	switch problem := recover().(type) {
	case nil:
	case *failure:
		panic(problem)
	default:
		panic(fail(function+" panicked: "+validText(fmt.Sprint(problem)), place))
	}
}

func errorOfText(text string) error {
	return errors.New(text)
}
