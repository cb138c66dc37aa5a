// Package runtime holds, here, what a program whose crashes list their callers has in place of the declarations of the
// same names in backend/runtime.
package runtime

import (
	"runtime"
	"strconv"
	"strings"
)

// sourceFrames gives the lines of source that this goroutine is in, from the innermost out.
func sourceFrames() []string {
	counters := make([]uintptr, 64)
	for runtime.Callers(0, counters) == len(counters) {
		counters = make([]uintptr, 4*len(counters))
	}
	var places []string
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more, wasListed := true, false; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		isGo := strings.HasSuffix(frame.File, ".go") || strings.HasSuffix(frame.File, ".s")
		isEntry := strings.HasSuffix(frame.Function, ".main") || strings.Contains(frame.Function, ".init.")
		if isGo && isEntry && wasListed { // What Go's entry calls only calls the constants and the program's main.
			places = places[:len(places)-1]
		}
		// A closure only passes its arguments on.
		wasListed = !isGo && !strings.HasSuffix(frame.Function, ".func1")
		if wasListed {
			places = append(places, strings.TrimPrefix(frame.File, sourceFolder)+":"+strconv.Itoa(frame.Line))
		}
	}
	return places
}

// callersOfCrash gives a line for each caller, or for each run of calls from one line. It leaves out the middle of a
// long list.
func callersOfCrash(place string) string {
	places := sourceFrames()
	if len(places) > 0 && strings.HasPrefix(place+":", places[0]+":") {
		places = places[1:]
	}
	var lines []string
	for first, end := 0, 0; first < len(places); first = end {
		for end < len(places) && places[end] == places[first] {
			end++
		}
		line := "\n  called from " + places[first]
		if end-first > 1 {
			line += " (" + strconv.Itoa(end-first) + " times)"
		}
		lines = append(lines, line)
	}
	if len(lines) <= 40 {
		return strings.Join(lines, "")
	}
	gap := "\n  ... " + strconv.Itoa(len(lines)-30) + " more"
	return strings.Join(lines[:20], "") + gap + strings.Join(lines[len(lines)-10:], "")
}
