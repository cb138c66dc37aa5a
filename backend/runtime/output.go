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

func flushOutput() {
	if length := outputLength; length > 0 {
		outputLength = 0
		checkOutput(os.Stdout.Write(outputBuffer[:length]))
	}
}

func printText(text string) {
	for len(text) > len(outputBuffer)-outputLength {
		text = text[copy(outputBuffer[outputLength:], text):]
		outputLength = len(outputBuffer)
		flushOutput()
	}
	outputLength += copy(outputBuffer[outputLength:], text)
}

func printLine(text string) {
	printText(text)
	printText("\n")
}

func printBytes(bytes *[]byte) {
	if len(*bytes) <= len(outputBuffer)-outputLength {
		outputLength += copy(outputBuffer[outputLength:], *bytes)
		return
	}
	flushOutput()
	checkOutput(os.Stdout.Write(*bytes))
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
	flushOutput()
	os.Exit(int(status))
}
