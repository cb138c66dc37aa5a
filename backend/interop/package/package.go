// Package runtime holds, here, what a generated package has in place of the declarations of the same names in
// backend/runtime. A package shares its process: it keeps no output in a buffer, and never exits.
package runtime

import (
	"os"
	"strconv"
)

func checkOutput(_ int, err error) {
	if err != nil {
		panic(fail(err.Error(), ""))
	}
}

func flushOutput() {}

// watchersMayLinger is false because the caller's tests may check that no goroutine outlives a call.
const watchersMayLinger = false

func printText(text string) {
	checkOutput(os.Stdout.WriteString(text))
}

func printLine(text string) {
	printText(text + "\n")
}

func endCallback(_ *lease, returned *bool) {}

// checkForDeadlock does nothing, since any goroutine may yet call the package and wake a task.
func checkForDeadlock(int64, string) {}

func printBytes(bytes *[]byte) {
	checkOutput(os.Stdout.Write(*bytes))
}

func exitProgram(status int64) {
	panic(fail("exit with status "+strconv.FormatInt(status, 10), ""))
}
