package runtime

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// turn is held by main, and by each task or callback that may share mutable data, whenever it is not waiting or in Go.
var turn sync.Mutex

func takeTurn() {
	turn.Lock()
}

func leaveTurn() {
	turn.Unlock()
}

// retakeTurnUnless is deferred around a call of Go, so that a panic too comes back holding the turn.
func retakeTurnUnless(returned *bool) {
	if !*returned {
		takeTurn()
	}
}

// A lease is held by every function that Go has been given. Once none is reachable, Go can call back no more.
type lease struct {
	_ *byte // The collector would batch an object without pointers with others, and keep it as long as any of them.
}

// currentLease has a *lease, except before the first callback and once it has been given up to the collector.
var currentLease atomic.Value

// leaseCount is the number of leases that the collector has not yet found to be unreachable.
var leaseCount atomic.Int32

func leaseCallback() *lease {
	held, _ := currentLease.Load().(*lease)
	if held == nil {
		held = new(lease)
		leaseCount.Add(1)
		runtime.SetFinalizer(held, func(*lease) { leaseCount.Add(-1) })
		currentLease.Store(held)
	}
	return held
}
