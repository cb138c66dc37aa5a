package runtime

import (
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

// smallObject is the most bytes that are allocated without asking whether they fit.
const smallObject = 1 << 25

// fitsInMemory tells whether Go can make an object of so many bytes. It would end the program if it could not. The
// object needs new addresses, or else one gap in the heap, whose free part is taken to lie in so many.
func fitsInMemory(bytes, gaps uint64) bool {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	most := machineMemory(&stats)
	if bytes > most || bytes > uint64(^uint(0)>>1) {
		return false
	}
	hasAddresses := stats.Sys+bytes <= addressSpace(&stats)
	if !hasAddresses || stats.Sys-stats.HeapReleased+bytes > most {
		debug.FreeOSMemory()
		runtime.ReadMemStats(&stats)
	}
	return stats.HeapAlloc+bytes <= most && (hasAddresses || stats.HeapIdle/gaps >= bytes)
}

// isTooLarge is for a new object of count elements, of size bytes each.
func isTooLarge(count, size int64) bool {
	return count > smallObject/size && (count > 1<<62/size || !fitsInMemory(uint64(count*size), 1))
}

// cannotGrow is for an object that replaces a smaller one, which parts the free memory in two.
func cannotGrow(bytes int64) bool {
	return bytes > smallObject && !fitsInMemory(uint64(bytes), 2)
}

// callersPlace is the innermost line of the program's own that is running, or else the innermost of any routine. A
// package has only lines of Go.
func callersPlace() (place string) {
	counters := make([]uintptr, 1000)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		line := strings.TrimPrefix(frame.File, sourceFolder) + ":" + strconv.Itoa(frame.Line)
		if strings.HasSuffix(frame.File, ".mc") && !strings.Contains(frame.File, "<library>/") {
			return line
		}
		if name := frame.Function; place == "" && strings.Contains(name[strings.LastIndex(name, ".")+1:], "_f") {
			place = line
		}
	}
	return place
}

// tooLarge is the crash. Where the place is empty or the library's, the stack gives a better one, so that the fast
// paths need not carry any.
func tooLarge(what string, count int64, units, place string) error {
	if place == "" || strings.HasPrefix(place, "<library>/") {
		place = callersPlace()
	}
	return fail(what+" of "+strconv.FormatInt(count, 10)+" "+units+" is too large", place)
}

// filledLength is the length of a new Vec whose elements take so many bytes each.
func filledLength(count, size int64, place string) int64 {
	if count < 0 {
		return 0
	}
	if isTooLarge(count, size) {
		panic(tooLarge("a Vec", count, "elements", place))
	}
	return count
}

// checkPush comes before an append to a full Vec, to which Go adds a quarter.
//
//go:noinline
func checkPush(length int, size int64, place string) {
	if cannotGrow(int64(length) * size * 5 / 4) {
		panic(tooLarge("a Vec", int64(length)+1, "elements", place))
	}
}

// checkExtend checks the range of the source, and the room that Go's append will take. That is what is needed if the
// capacity more than doubles, and else at most a quarter more.
func checkExtend(from, to int64, sourceLength, length, capacity int, size int64, place string) {
	checkRange(from, to, sourceLength, place)
	needed := int64(length) + to - from
	room := needed
	if needed <= 2*int64(capacity) {
		room += needed / 4
	}
	if needed > int64(capacity) && cannotGrow(room*size) {
		panic(tooLarge("a Vec", needed, "elements", place))
	}
}

// growBuffer doubles the room, from 64 bytes on. Go's append starts smaller and slows down, so it leaves more garbage.
func growBuffer(to *[]byte, added int) {
	room := 2*int64(len(*to)) + int64(added) + int64(64-added%64)
	if room > smallObject {
		room = largeRoom(int64(len(*to))+int64(added), room)
	}
	*to = append(make([]byte, 0, room), *to...)
}

// largeRoom settles for a quarter more than a Buffer needs, if the room that it wants does not fit.
func largeRoom(needed, wanted int64) int64 {
	if !cannotGrow(wanted) {
		return wanted
	}
	if modest := needed + needed/4; modest < wanted && !cannotGrow(modest) {
		return modest
	}
	panic(tooLarge("a Buffer", needed, "bytes", ""))
}

// reserve makes sure that so many more bytes can be appended to a Buffer without an unchecked allocation.
func reserve(to *[]byte, added int) {
	if added > cap(*to)-len(*to) {
		growBuffer(to, added)
	}
}

// checkText comes before a large Buffer is copied.
func checkText(size int) {
	if cannotGrow(int64(size)) {
		panic(tooLarge("a Text", int64(size), "bytes", ""))
	}
}

func textRepeat(count int64, text string) string {
	if count <= 0 || text == "" {
		return ""
	}
	if count > 1 && isTooLarge(count, int64(len(text))) {
		panic(tooLarge("a Text", count, "times "+strconv.Itoa(len(text))+" bytes", ""))
	}
	return strings.Repeat(text, int(count))
}
