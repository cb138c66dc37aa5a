package runtime

import (
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

// tuneRuntime allows Go code a larger stack, and trades some memory for fewer collections unless the user has a setting.
func tuneRuntime() {
	debug.SetMaxStack(1<<31 - 1)
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(200)
		runtime.SetFinalizer(new(heapWatch), watchHeap)
	}
}

// A heapWatch is garbage with a finalizer, which so runs after each collection.
type heapWatch struct {
	stats runtime.MemStats
}

// watchHeap goes back to Go's usual setting once the heap is to grow beyond 1 GB.
func watchHeap(watch *heapWatch) {
	runtime.ReadMemStats(&watch.stats)
	if watch.stats.NextGC > 1<<30 {
		debug.SetGCPercent(100)
	} else {
		runtime.SetFinalizer(watch, watchHeap)
	}
}

// numberInFile gives the number that follows the label, or the fallback if there is none.
func numberInFile(path, label string, fallback uint64) uint64 {
	contents, _ := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(contents), label)
	if words := strings.Fields(rest); len(words) > 0 {
		if number, err := strconv.ParseUint(words[0], 10, 64); err == nil {
			return number
		}
	}
	return fallback
}

// machineMemory is the most bytes that the process can hope for. Only Linux says; elsewhere it is taken to be 128 GB.
func machineMemory(stats *runtime.MemStats) uint64 {
	most := (numberInFile("/proc/meminfo", "MemTotal:", 1<<27) + numberInFile("/proc/meminfo", "SwapTotal:", 0)) << 10
	// Go reserves addresses that it never uses, and takes more in large steps.
	spent := numberInFile("/proc/self/status", "VmSize:", stats.Sys>>10)<<10 + 1<<27 - stats.Sys
	addresses := numberInFile("/proc/self/limits", "Max address space", most+spent)
	if addresses < spent {
		return 0
	}
	limits := []uint64{
		numberInFile("/sys/fs/cgroup/memory.max", "", most),
		numberInFile("/sys/fs/cgroup/memory/memory.limit_in_bytes", "", most),
		addresses - spent,
		uint64(^uintptr(0) / 4 * 3),
	}
	for _, limit := range limits {
		if limit < most {
			most = limit
		}
	}
	return most
}

// fitsInMemory tells whether Go can make an object of so many bytes. It would end the program if it could not.
func fitsInMemory(bytes uint64) bool {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	most := machineMemory(&stats)
	if bytes > most || bytes > uint64(^uint(0)>>1) {
		return false
	}
	if stats.HeapAlloc+bytes > most {
		debug.FreeOSMemory()
		runtime.ReadMemStats(&stats)
	}
	return stats.HeapAlloc+bytes <= most
}

// filledLength is the length of a new Vec whose elements take so many bytes each.
func filledLength(count, size int64, place string) int64 {
	if count < 0 {
		return 0
	}
	if count > 1<<26/size && (count > 1<<62/size || !fitsInMemory(uint64(count*size))) {
		panic(fail("a Vec of "+strconv.FormatInt(count, 10)+" elements is too large", place))
	}
	return count
}

func keptLength(most int64, length int) int {
	if most < 0 {
		return 0
	}
	if most < int64(length) {
		return int(most)
	}
	return length
}

// A stage is a function of very many parameters, with the arguments that it has been given so far.
type stage struct {
	previous *stage // Holds the earlier arguments; nil in the first stage, which holds none.
	values   any    // A slice of the latest arguments.
	run      any    // A func that takes the last stage.
	kind     int32  // The number of those arguments' type.
	lacking  int32
}
