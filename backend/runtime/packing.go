package runtime

import "unsafe"

// textHeader is how Go lays out a string.
type textHeader struct {
	start  unsafe.Pointer
	length int
}

func textPointer(text string) unsafe.Pointer {
	return (*textHeader)(unsafe.Pointer(&text)).start
}

func textAt(start unsafe.Pointer, length int64) string {
	return *(*string)(unsafe.Pointer(&textHeader{start, int(length)}))
}

func boolBit(value bool) int64 {
	if value {
		return 1
	}
	return 0
}
