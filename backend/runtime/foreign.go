package runtime

import (
	"errors"
	"fmt"
)

// crashOnPanic is deferred around a call into Go. A crash in a callback passes through it unchanged.
// Only returned tells a return from panic(nil).
func crashOnPanic(returned *bool, function, place string) {
	problem := recover()
	if crash, ok := problem.(*failure); ok {
		panic(crash)
	}
	if problem != nil || !*returned {
		panic(fail(function+" panicked: "+validText(fmt.Sprint(problem)), place))
	}
}

func errorOfText(text string) error {
	return errors.New(text)
}
