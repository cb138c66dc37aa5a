package runtime

import (
	"runtime"
	"sync/atomic"
)

// stackShift is 3 on a 32-bit machine, where Go allows smaller stacks, and else 0.
const stackShift = 3 - 3*(^uint(0)>>63)

// stackCount is the number of goroutines that carry on a recursion.
var stackCount int32

// stackRecord is the stackCount up to which there is known to be room. Finding that out stops every goroutine.
var stackRecord int32

// stacksHaveRoom tells whether the stacks leave a quarter of the memory that the heap does not take.
func stacksHaveRoom(count int32) bool {
	if count <= atomic.LoadInt32(&stackRecord) {
		return true
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if count > 1 && stats.StackInuse/3*4+stats.HeapInuse > machineMemory() {
		return false
	}
	atomic.StoreInt32(&stackRecord, count+count/16)
	return true
}

// catchPanic gives nil if the work returns, and else a function that panics as it did.
func catchPanic(work func()) (repeat func()) {
	returned := false
	defer func() {
		if problem := recover(); !returned {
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
	if !stacksHaveRoom(atomic.AddInt32(&stackCount, 1)) || depth > 50_000_000 {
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
