// Package runtime holds, here, what a program that calls Go has in place of the declarations of the same names in
// backend/runtime.
//
// A call of Go does nothing to prepare for a panic. Each place that calls has a wrapper of its own, and whoever recovers
// from a panic looks for the innermost of those on the stack, which Go has not yet unwound.
package runtime

import (
	"fmt"
	"runtime"
	"strings"
)

// callOfGo describes a wrapper. The compiler lists them in callsOfGo.
type callOfGo struct {
	stem          string // How its name starts.
	target, place string
}

func wrapperNamed(function string) *callOfGo {
	for i := range callsOfGo {
		// Go names after a wrapper the closures of what it has inlined there. Those outlive the call.
		_, rest, found := strings.Cut(function, "."+callsOfGo[i].stem)
		if found && (callsOfGo[i].place == "" || !strings.Contains(rest, ".")) {
			return &callsOfGo[i]
		}
	}
	return nil
}

// panickingCall gives the call of Go that this goroutine is panicking in, or nil.
func panickingCall() *callOfGo {
	counters := make([]uintptr, 64)
	for runtime.Callers(0, counters) == len(counters) {
		counters = make([]uintptr, 4*len(counters))
	}
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more, panics := true, false; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !panics {
			panics = frame.Function == "runtime.gopanic"
		} else if call := wrapperNamed(frame.Function); call != nil {
			return call
		}
	}
	return nil
}

// crashOf is given what recover gave, which Go before 1.21 lets be nil even in a panic.
func crashOf(problem interface{}) interface{} {
	if _, isCrash := problem.(*failure); isCrash {
		return problem
	}
	if call := panickingCall(); call != nil {
		return fail(call.target+" panicked: "+validText(fmt.Sprint(problem)), call.place)
	}
	return problem
}

// passCrashOn is deferred where Go calls into a package. It leaves alone a panic that no call of Go raised.
func passCrashOn(returned *bool) {
	if !*returned && panickingCall() != nil {
		panic(crashOf(recover()))
	}
}
