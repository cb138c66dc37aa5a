package runtime

import "runtime"

// endCallback is deferred by a function that Go has been given. A crash ends the program before Go can recover from it.
func endCallback(held *lease, returned *bool) {
	if problem := recover(); problem != nil || !*returned {
		if problem = crashOf(problem); problem != nil {
			endWith(problem)
		}
	}
	runtime.KeepAlive(held)
}

// endWith ends the program, from any goroutine, as a panic that reached main would.
func endWith(problem interface{}) {
	defer reportCrash()
	panic(problem)
}
