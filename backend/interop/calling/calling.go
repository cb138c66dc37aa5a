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

// panickingCall gives the call of Go that this goroutine is panicking in, or nil. Each level of a recursion through Go
// may ask, so it reads no more of the stack than it must.
func panickingCall() *callOfGo {
	for most := 16; ; most *= 4 {
		counters := make([]uintptr, most)
		count := runtime.Callers(0, counters)
		if call, isKnown := callAmong(runtime.CallersFrames(counters[:count])); isKnown || count < most {
			return call
		}
	}
}

func callAmong(frames *runtime.Frames) (call *callOfGo, isKnown bool) {
	for more, panics, isFirst := true, false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !panics {
			panics = frame.Function == "runtime.gopanic"
			continue
		}
		if isFirst && strings.HasSuffix(frame.Function, ".raiseCrash") {
			return nil, true
		}
		if call = wrapperNamed(frame.Function); call != nil {
			return call, true
		}
		isFirst = false
	}
	return nil, false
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
		raise(crashOf(recover()))
	}
}
