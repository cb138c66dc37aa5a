package runtime

import (
	"os"
	"strconv"
)

// failure is what a crash panics with.
type failure struct {
	reason  string
	place   string
	callers string
}

func (f *failure) Error() string {
	if f.place == "" {
		return "crash: " + f.reason + f.callers
	}
	return "crash: " + f.reason + "\n  at " + f.place + f.callers
}

// sourceFolder starts the file names of the line directives. It is set only for debugging.
var sourceFolder string

// callersOfCrash has another form in backend/debug/debugging.
func callersOfCrash(place string) string {
	return ""
}

//go:noinline
func fail(reason, place string) error {
	return &failure{reason, place, callersOfCrash(place)}
}

// outOfRange gives what panic takes, which spares each of its many callers a conversion.
//
//go:noinline
func outOfRange(index int64, length int, place string) any {
	return fail("index "+strconv.FormatInt(index, 10)+" is out of range for length "+strconv.Itoa(length), place)
}

func checkRange(from, to int64, length int, place string) {
	if from < 0 || from > to || to > int64(length) {
		span := strconv.FormatInt(from, 10) + ".." + strconv.FormatInt(to, 10)
		panic(fail(span+" is out of range for length "+strconv.Itoa(length), place))
	}
}

// crashOf has another form in backend/interop/calling, where a panic in Go becomes a crash.
func crashOf(problem interface{}) interface{} {
	return problem
}

// passCrashOn has another form there too.
func passCrashOn(*bool) {}

// reportCrash is deferred by main. Any other panic goes on, after the output has been flushed.
func reportCrash() {
	problem := crashOf(recover())
	finishOutput()
	if crash, ok := problem.(*failure); ok {
		os.Stderr.WriteString(crash.Error() + "\n")
		os.Exit(1)
	}
	if problem != nil {
		panic(problem)
	}
}
