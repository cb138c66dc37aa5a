package runtime

import "os"

var outputBuffer [1 << 16]byte

var outputLength int

// checkOutput ends the program after a failed write. At a closed pipe, Go has already ended it quietly.
func checkOutput(_ int, err error) {
	if err != nil {
		os.Stderr.WriteString("crash: " + err.Error() + "\n")
		os.Exit(1)
	}
}

// lockOutput and unlockOutput have nothing to do in a program without tasks and callbacks.
func lockOutput() {}

func unlockOutput() {}

// flushOutput comes before most calls of Go, so it is kept small enough to be inlined.
func flushOutput() {
	if outputLength > 0 {
		drainOutput()
	}
}

// finishProfile has another form in backend/debug/profiling.
func finishProfile() {}

// finishOutput comes just before the program ends. No task writes after it.
func finishOutput() {
	finishProfile()
	lockOutput()
	drainOutput()
}

func drainOutput() {
	if length := outputLength; length > 0 {
		outputLength = 0
		checkOutput(os.Stdout.Write(outputBuffer[:length]))
	}
}

func addOutput(text string) {
	for len(text) > len(outputBuffer)-outputLength {
		text = text[copy(outputBuffer[outputLength:], text):]
		outputLength = len(outputBuffer)
		drainOutput()
	}
	outputLength += copy(outputBuffer[outputLength:], text)
}

func printText(text string) {
	lockOutput()
	addOutput(text)
	unlockOutput()
}

func printLine(text string) {
	lockOutput()
	addOutput(text)
	addOutput("\n")
	unlockOutput()
}

func printBytes(bytes *[]byte) {
	lockOutput()
	if len(*bytes) <= len(outputBuffer)-outputLength {
		outputLength += copy(outputBuffer[outputLength:], *bytes)
	} else {
		drainOutput()
		checkOutput(os.Stdout.Write(*bytes))
	}
	unlockOutput()
}

func printError(text string) {
	flushOutput()
	os.Stderr.WriteString(text)
}

func writeFile(path string, bytes *[]byte) string {
	flushOutput()
	return errorText(os.WriteFile(path, *bytes, 0o666))
}

func exitProgram(status int64) {
	finishOutput()
	os.Exit(int(status))
}
