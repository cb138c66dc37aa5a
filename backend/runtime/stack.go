package runtime

import (
	"hash/maphash"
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

// raise panics. It passes a crash to raiseCrash.
func raise(problem interface{}) {
	if crash, isCrash := problem.(*failure); isCrash {
		raiseCrash(crash)
	}
	panic(problem)
}

// raiseCrash is known by its name on the stack. That shows, without recovering, that a panic is a crash already.
func raiseCrash(crash *failure) {
	panic(crash)
}

// catchPanic gives nil if the work returns, and else a function that panics as it did.
func catchPanic(work func()) (repeat func()) {
	returned := false
	defer func() {
		if !returned {
			problem := crashOf(recover())
			repeat = func() { raise(problem) }
		}
	}()
	work()
	returned = true
	return nil
}

// goDeeper goes on with a recursion that has filled its stack, unless it is too deep.
func goDeeper(depth int, place string, rest func()) {
	defer atomic.AddInt32(&stackCount, -1)
	// Measuring stops every goroutine, so it is done seldom.
	if atomic.AddInt32(&stackCount, 1) > 1 && depth%(1<<14) == 0 && isTooDeep(depth) {
		raise(fail("recursion is too deep", place))
	}
	onNewStack(rest)
}

// stackIsDeep is false, but for one time in mask+1 at random. Then it tells whether the goroutine has 1,000 frames.
func stackIsDeep(mask uint64) bool {
	// A new seed is the one random number that all releases of Go give without a lock.
	if maphash.String(maphash.MakeSeed(), "")&(mask>>stackShift) != 0 {
		return false
	}
	var caller [1]uintptr
	return runtime.Callers(1000, caller[:]) > 0
}

// sampledCalls is about the least number of calls on the stacks that wait in goDeeperSampled, for all goroutines.
var sampledCalls int32

// goDeeperSampled is goDeeper after stackIsDeep(mask). Its depth counts only the calls since Go last called.
func goDeeperSampled(depth int, mask int32, place string, rest func()) {
	draws := mask>>stackShift + 1
	calls := atomic.AddInt32(&sampledCalls, draws)
	defer atomic.AddInt32(&sampledCalls, -draws)
	if int(calls) > depth {
		depth = int(calls)
	}
	if calls%(1<<12) < draws && isTooDeep(depth) {
		raise(fail("recursion is too deep", place))
	}
	onNewStack(rest)
}

// onNewStack ends as the rest of the recursion does: by a return, a panic or runtime.Goexit.
func onNewStack(rest func()) {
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
