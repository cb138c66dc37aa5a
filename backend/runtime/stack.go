package runtime

import (
	"runtime"
	"sync/atomic"
)

// stackShift is 3 on a 32-bit machine, where Go allows smaller stacks, and else 0.
const stackShift = 3 - 3*(^uint(0)>>63)

// stackCount is the number of goroutines that carry on a recursion.
var stackCount int32

// isTooDeep takes a recursion for endless once it is well past the ten million calls that are promised and has taken
// gigabytes, or once the stacks leave less than a quarter of the memory that the heap does not take.
func isTooDeep(depth int) bool {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	stacks := stats.StackInuse
	if depth > 12_000_000 && stacks > 4<<30 || depth > 50_000_000 && stacks > 1<<30 {
		return true
	}
	return stacks > 1<<24 && stacks/3*4+stats.HeapInuse > machineMemory(&stats)
}

// catchPanic gives nil if the work returns, and else a function that panics as it did.
func catchPanic(work func()) (repeat func()) {
	returned := false
	defer func() {
		if !returned {
			problem := crashOf(recover())
			repeat = func() { panic(problem) }
		}
	}()
	work()
	returned = true
	return nil
}

// goDeeper runs the rest of a recursion on a new stack, and ends as that does: by a return, a panic or runtime.Goexit.
func goDeeper(depth int, place string, rest func()) {
	defer atomic.AddInt32(&stackCount, -1)
	// Measuring stops every goroutine, so it is done seldom.
	if atomic.AddInt32(&stackCount, 1) > 1 && depth%(1<<14) == 0 && isTooDeep(depth) {
		panic(fail("recursion is too deep", place))
	}
	ended := make(chan func())
	go func() {
		repeat := runtime.Goexit
		defer func() { ended <- repeat }()
		repeat = catchPanic(rest)
	}()
	if repeat := <-ended; repeat != nil {
		repeat()
	}
}
