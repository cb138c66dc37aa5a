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
	stats    runtime.MemStats
	hasLimit bool
}

// watchHeap keeps garbage from filling the memory. It looks the limit up only once the heap is large, which spares
// small programs the time. It goes back to Go's usual setting once the heap is to grow beyond 1 GB.
func watchHeap(watch *heapWatch) {
	runtime.ReadMemStats(&watch.stats)
	if watch.stats.NextGC > 1<<25 && !watch.hasLimit {
		debug.SetMemoryLimit(int64(machineMemory(&watch.stats) / 8 * 7))
		watch.hasLimit = true
	}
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

// addressSpace is the most bytes that Go can map. It never gives addresses back.
func addressSpace(stats *runtime.MemStats) uint64 {
	const all = uint64(^uintptr(0) / 4 * 3)
	// Go reserves addresses that it never uses, and takes more in large steps.
	spent := numberInFile("/proc/self/status", "VmSize:", stats.Sys>>10)<<10 + 1<<27 - stats.Sys
	limit := numberInFile("/proc/self/limits", "Max address space", all+spent)
	if limit < spent {
		return 0
	}
	if limit-spent > all {
		return all
	}
	return limit - spent
}

// machineMemory is the most bytes that the process can hope for. Only Linux says; elsewhere it is taken to be 128 GB.
func machineMemory(stats *runtime.MemStats) uint64 {
	most := (numberInFile("/proc/meminfo", "MemTotal:", 1<<27) + numberInFile("/proc/meminfo", "SwapTotal:", 0)) << 10
	limits := []uint64{
		numberInFile("/sys/fs/cgroup/memory.max", "", most),
		numberInFile("/sys/fs/cgroup/memory/memory.limit_in_bytes", "", most),
		addressSpace(stats),
	}
	for _, limit := range limits {
		if limit < most {
			most = limit
		}
	}
	return most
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
