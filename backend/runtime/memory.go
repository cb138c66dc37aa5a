package runtime

import (
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"unsafe"
)

// tuneRuntime allows deep recursion, and trades some memory for fewer collections unless the user has a setting.
func tuneRuntime() {
	debug.SetMaxStack(1<<31 - 1)
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(300)
		runtime.SetFinalizer(new(heapWatch), watchHeap)
	}
}

// A heapWatch is garbage with a finalizer, which so runs after each collection.
type heapWatch struct {
	stats runtime.MemStats
}

// watchHeap goes back to Go's usual setting once the heap is to grow beyond 1 GB.
func watchHeap(watch *heapWatch) {
	runtime.ReadMemStats(&watch.stats)
	if watch.stats.NextGC > 1<<30 {
		debug.SetGCPercent(100)
	} else {
		runtime.SetFinalizer(watch, watchHeap)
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

// A stage is a function of very many parameters, with the arguments that it has been given so far.
type stage struct {
	previous *stage         // Holds the earlier arguments; nil in the first stage, which holds none.
	values   unsafe.Pointer // To a slice of the latest arguments.
	run      unsafe.Pointer // To a func that takes the last stage.
	kind     int32          // The number of those arguments' type.
	lacking  int32
}
