// Package runtime holds, here, what a program that writes a profile has in place of the declarations of the same names
// in backend/runtime.
package runtime

import (
	"os"
	"runtime/pprof"
)

func startProfile(path string) {
	file, err := os.Create(path)
	if err == nil {
		err = pprof.StartCPUProfile(file)
	}
	checkOutput(0, err)
}

func finishProfile() {
	pprof.StopCPUProfile()
}
