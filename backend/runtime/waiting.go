package runtime

import (
	"runtime"
	"sync/atomic"
	"time"
)

// awakeTasks has, in its low half, how many of main and the tasks do not wait at a channel, less one. A callback is not
// counted when it starts, so one that waits makes the number too low. The high half grows each time that one wakes.
var awakeTasks atomic.Int64

func countAwake() {
	awakeTasks.Add(1<<32 + 1)
}

func allSeemAsleep(state int64) bool {
	return int32(state) < 0
}

// countAsleep is called by a task that ends or starts to wait.
func countAsleep(place string) {
	flushOutput()
	if state := awakeTasks.Add(-1); allSeemAsleep(state) {
		checkForDeadlock(state, place)
	}
}

// checkForDeadlock crashes unless Go has a callback, which might wake a task.
func checkForDeadlock(state int64, place string) {
	crashIfStuck(state, place)
	if leasesAreWatched.CompareAndSwap(false, true) {
		go watchLeases()
	}
}

func crashIfStuck(state int64, place string) {
	if leaseCount.Load() == 0 && awakeTasks.Load() == state {
		endWith(fail("every task is waiting, and nothing can wake one", place))
	}
}

var leasesAreWatched atomic.Bool

// watchLeases asks the collector, ever more seldom, whether Go has dropped all callbacks, for as long as no task wakes.
func watchLeases() {
	const shortest, longest = 50 * time.Millisecond, time.Minute
	state := awakeTasks.Load()
	for delay := shortest; delay < longest && allSeemAsleep(state); delay *= 4 {
		time.Sleep(delay)
		if now := awakeTasks.Load(); now != state {
			state, delay = now, shortest
			continue
		}
		currentLease.Store((*lease)(nil))
		runtime.GC()
		time.Sleep(shortest) // For the finalizers.
		crashIfStuck(state, "")
	}
	leasesAreWatched.Store(false)
	if now := awakeTasks.Load(); now != state && allSeemAsleep(now) {
		checkForDeadlock(now, "")
	}
}
