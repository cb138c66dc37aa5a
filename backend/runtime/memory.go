package runtime

import (
	"os"
	"runtime/debug"
	"strconv"
	"unsafe"
)

// tuneRuntime allows deep recursion, and trades some memory for fewer collections unless the user has a setting.
func tuneRuntime() {
	debug.SetMaxStack(1<<31 - 1)
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(300)
	}
}

// filledLength is the length of a new Vec whose elements take so many bytes each.
func filledLength(count int64, size uintptr, place string) int64 {
	if count < 0 {
		return 0
	}
	if size > 0 && count > 1<<37/int64(size) {
		panic(fail("a Vec of "+strconv.FormatInt(count, 10)+" elements is too large", place))
	}
	return count
}

func keptLength(most int64, length int) int {
	if most < 0 {
		return 0
	}
	if most < int64(length) {
		return int(most)
	}
	return length
}

// poolLength is how many cells a loop allocates next, after so many the last time.
func poolLength(last int) int {
	if last == 0 {
		return 1
	}
	if last < 32 {
		return 2 * last
	}
	return last
}

// A stage is a function of very many parameters, with the arguments that it has been given so far.
type stage struct {
	previous *stage         // Holds the earlier arguments; nil in the first stage, which holds none.
	values   unsafe.Pointer // To a slice of the latest arguments.
	run      unsafe.Pointer // To a func that takes the last stage.
	kind     int32          // The number of those arguments' type.
	lacking  int32
}
