package runtime

import (
	"bufio"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// An openFile is being read by lines, perhaps by several tasks.
type openFile struct {
	lock   sync.Mutex
	file   *os.File
	reader *bufio.Reader
}

// openFiles has an *openFile for each number in use.
var openFiles sync.Map

// lastFileNumber only grows, so that a closed file never stands for another.
var lastFileNumber atomic.Int64

func fileOpen(path string, message *[]byte) int64 {
	flushOutput()
	file, err := os.Open(path)
	if err != nil {
		bufferAdd(errorText(err), message)
		return 0
	}
	number := lastFileNumber.Add(1)
	openFiles.Store(number, &openFile{file: file, reader: bufio.NewReaderSize(file, 1<<16)})
	return number
}

func fileLine(number int64, to *[]byte) string {
	found, isOpen := openFiles.Load(number)
	if !isOpen {
		return errorText(os.ErrClosed)
	}
	open := found.(*openFile)
	open.lock.Lock()
	defer open.lock.Unlock()
	if open.reader.Buffered() == 0 {
		flushOutput()
	}
	start, err := len(*to), bufio.ErrBufferFull
	for err == bufio.ErrBufferFull {
		var part []byte
		part, err = open.reader.ReadSlice('\n')
		*to = append(*to, part...)
	}
	if line := (*to)[start:]; !utf8.Valid(line) {
		*to = append((*to)[:start], validText(string(line))...)
	}
	if err == io.EOF {
		return ""
	}
	return errorText(err)
}

func fileClose(number int64) {
	if found, isOpen := openFiles.LoadAndDelete(number); isOpen {
		found.(*openFile).file.Close()
	}
}
