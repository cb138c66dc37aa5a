package runtime

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"
	"unicode/utf8"
)

// inputAhead has been read from standard input and not yet given to the program.
var inputAhead []byte

// inputLock guards inputAhead, since a package may be called from several goroutines.
var inputLock sync.Mutex

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return validText(err.Error())
}

// readMore appends some of a file's bytes.
func readMore(file *os.File, to *[]byte) error {
	if length := len(*to); length == cap(*to) {
		*to = append(make([]byte, 0, 2*length+1<<16), *to...)
	}
	count, err := file.Read((*to)[len(*to):cap(*to)])
	*to = (*to)[:len(*to)+count]
	return err
}

// readRest appends all that is left of a file.
func readRest(file *os.File, to *[]byte) error {
	if about, err := file.Stat(); err == nil && about.Mode().IsRegular() {
		*to = append(make([]byte, 0, len(*to)+int(about.Size())+1), *to...)
	}
	for {
		if err := readMore(file, to); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func checkInput(err error) {
	if err != nil && err != io.EOF {
		panic(fail(errorText(err), ""))
	}
}

func readStdin() *[]byte {
	inputLock.Lock()
	defer inputLock.Unlock()
	flushOutput()
	rest := inputAhead
	inputAhead = nil
	checkInput(readRest(os.Stdin, &rest))
	return &rest
}

func readLine(to *[]byte) bool {
	inputLock.Lock()
	defer inputLock.Unlock()
	for searched, ended := 0, false; ; {
		if end := bytes.IndexByte(inputAhead[searched:], '\n'); end >= 0 {
			line := bytes.TrimSuffix(inputAhead[:searched+end], []byte{'\r'})
			if !utf8.Valid(line) {
				line = []byte(validText(string(line)))
			}
			*to = append(*to, line...)
			inputAhead = inputAhead[searched+end+1:]
			return true
		}
		searched = len(inputAhead)
		if ended {
			*to = append(*to, validText(string(inputAhead))...)
			inputAhead = nil
			return searched > 0
		}
		flushOutput()
		err := readMore(os.Stdin, &inputAhead)
		checkInput(err)
		ended = err != nil
	}
}

func readFile(path string, to *[]byte) string {
	flushOutput()
	file, err := os.Open(path)
	if err != nil {
		return errorText(err)
	}
	defer file.Close()
	return errorText(readRest(file, to))
}

func programArguments() *[]string {
	var all []string
	for i := 1; i < len(os.Args); i++ {
		all = append(all, validText(os.Args[i]))
	}
	return &all
}

func readEnvironment(name string, to *[]byte) bool {
	value, found := os.LookupEnv(name)
	*to = append(*to, validText(value)...)
	return found
}

var clockStart = time.Now()

func readClock() int64 {
	return clockStart.UnixNano() + int64(time.Since(clockStart))
}
