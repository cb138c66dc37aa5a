// Package runtime holds, here, what a program with tasks or callbacks has in place of the declarations of the same
// names in backend/runtime.
package runtime

import (
	"sync"
	"sync/atomic"
)

var outputLock sync.Mutex

// outputIsPending lets a call of Go pass the lock by when there is nothing to flush.
var outputIsPending atomic.Bool

func lockOutput() {
	outputLock.Lock()
}

func unlockOutput() {
	if isPending := outputLength > 0; isPending != outputIsPending.Load() {
		outputIsPending.Store(isPending)
	}
	outputLock.Unlock()
}

func flushOutput() {
	if outputIsPending.Load() {
		drainLocked()
	}
}

func drainLocked() {
	lockOutput()
	drainOutput()
	unlockOutput()
}
