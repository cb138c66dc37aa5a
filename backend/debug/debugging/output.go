package runtime

import "os"

// addOutput does not buffer here, so that what a program has printed shows at a breakpoint, and when a test is stopped.
func addOutput(text string) {
	drainOutput()
	checkOutput(os.Stdout.WriteString(text))
}
