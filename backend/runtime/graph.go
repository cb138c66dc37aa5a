package runtime

import (
	"math"
	"math/bits"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

//go:noinline
func wrongLength(length, ports int, place string) error {
	return fail("a list of length "+strconv.Itoa(length)+" is scattered over "+strconv.Itoa(ports)+" ports", place)
}

// A graphTask is nodes that do not feed one another. A node's position is its turn in the section.
type graphTask struct {
	first, end int32   // Positions.
	followers  []int32 // The tasks that wait for this one.
}

// A graphPlan is a section of a graph: tasks that have no effect but to crash or not end.
type graphPlan struct {
	tasks []graphTask
	// 1 after a short run, and -1 after a long one, when the next is shared from its start.
	patience  int32
	posted    unsafe.Pointer // The run that the watcher is to look at, or nil.
	isWatched int32          // 1 while there is a watcher.
}

// post shows a run to the plan's watcher, which costs much less than a timer. It fails if another run is there.
func (plan *graphPlan) post(run *graphRun) bool {
	if !atomic.CompareAndSwapPointer(&plan.posted, nil, unsafe.Pointer(run)) {
		return false
	}
	if atomic.LoadInt32(&plan.isWatched) == 0 && atomic.CompareAndSwapInt32(&plan.isWatched, 0, 1) {
		go plan.watch()
	}
	return true
}

// watch shares a run that it sees twice, and ends when it sees none.
func (plan *graphPlan) watch() {
	for seen := (*graphRun)(nil); ; {
		time.Sleep(time.Millisecond)
		atomic.StoreInt32(&plan.isWatched, 0) // Before the look, so that a run is either seen or starts the next watcher.
		run := (*graphRun)(atomic.LoadPointer(&plan.posted))
		if run == nil || !atomic.CompareAndSwapInt32(&plan.isWatched, 0, 1) {
			return
		}
		if run == seen {
			run.share()
		}
		seen = run
	}
}

func (plan *graphPlan) last() int32 {
	return plan.tasks[len(plan.tasks)-1].end - 1
}

// watchersMayLinger has another form in backend/interop/package.
const watchersMayLinger = true

// A graphRun is one call of a section. The caller runs the nodes in turn, so a short call costs little more than they
// do, until a timer or the watcher finds it still at work and shares out the rest. From the end of its claim the caller
// only waits: were it to take a later node that never ends, it could not report an earlier one's crash.
type graphRun struct {
	plan  *graphPlan
	node  func(slots unsafe.Pointer, task, i int)
	slots unsafe.Pointer
	at    int32 // The last position that the caller has claimed; negative once the run is shared.
	lock  sync.Mutex
	team  *graphTeam  // Guarded by the lock, with all that it holds.
	timer *time.Timer // Likewise. A posted run has none. It is stopped when the call ends.
}

func (run *graphRun) start(plan *graphPlan, node func(slots unsafe.Pointer, task, i int), slots unsafe.Pointer) {
	run.plan, run.node, run.slots = plan, node, slots
	patience := atomic.LoadInt32(&plan.patience)
	// After a short run the caller claims an eighth of a family at a time, since a claim costs as much as a brief node.
	shift := 31
	if patience > 0 {
		shift = 3
	}
	run.at = (plan.tasks[0].end - 1) >> shift
	isWatched := graphCores > 1
	if isWatched {
		isPosted := watchersMayLinger && patience > 0 && plan.post(run)
		if !isPosted {
			run.lock.Lock()
			run.timer = time.AfterFunc(time.Millisecond, run.watch)
			run.lock.Unlock()
		}
		defer run.end()
	}
	if isWatched && patience < 0 {
		run.share()
	}
	previous := 0
	for task := range plan.tasks {
		first, end := plan.tasks[task].first, plan.tasks[task].end
		for at := first; at < end; previous = task {
			size := 1 + (end-first-1)>>shift
			if size > end-at {
				size = end - at
			}
			if isWatched && at > 0 && atomic.AddInt32(&run.at, size) < 0 {
				run.await(graphBatch{previous, at - 1, at})
				return
			}
			for stop := at + size; at < stop; at++ {
				node(slots, task, int(at-first))
			}
		}
	}
}

// watch runs each millisecond, since a core may come free at any time.
func (run *graphRun) watch() {
	run.share()
	run.lock.Lock()
	defer run.lock.Unlock()
	if run.timer != nil {
		run.timer.Reset(time.Millisecond)
	}
}

// share hires helpers for the nodes after the caller's, as far as there are free cores.
func (run *graphRun) share() {
	if atomic.LoadInt32(&graphHelpers) >= graphCores-1 {
		return
	}
	run.lock.Lock()
	defer run.lock.Unlock()
	for run.team == nil {
		at := atomic.LoadInt32(&run.at)
		if at == run.plan.last() {
			return
		}
		if atomic.CompareAndSwapInt32(&run.at, at, math.MinInt32) {
			run.team = newGraphTeam(run.plan.tasks, at)
		}
	}
	run.hire()
}

// hire starts a helper, if there is a node for it. That one hires the next.
func (run *graphRun) hire() {
	if atomic.LoadInt32(&graphHelpers) >= graphCores-1 {
		return
	}
	if batch, ok := run.team.claim(1); ok {
		atomic.AddInt32(&graphHelpers, 1)
		run.team.helpers++
		go run.work(batch)
	}
}

// await lets a goroutine stand in for the caller, whose last node this was.
func (run *graphRun) await(finished graphBatch) {
	run.lock.Lock()
	team := run.team
	batch, ok := run.next(finished, time.Since(team.started), nil)
	run.lock.Unlock()
	if ok {
		go run.work(batch)
	}
	<-team.done
	if team.crash != nil {
		team.crash()
	}
}

// end starts no more nodes. After a crash, those that have started cannot be stopped, and are left to themselves.
func (run *graphRun) end() {
	if run.timer == nil {
		atomic.StorePointer(&run.plan.posted, nil)
		if atomic.LoadInt32(&run.at) == run.plan.last() { // The caller has claimed every node, so none can be shared.
			return
		}
	}
	run.lock.Lock()
	defer run.lock.Unlock()
	if run.timer != nil {
		run.timer.Stop()
		run.timer = nil
	}
	atomic.StoreInt32(&run.at, run.plan.last())
	if run.team != nil {
		run.team.disband()
	} else if atomic.LoadInt32(&run.plan.patience) == 0 {
		atomic.StoreInt32(&run.plan.patience, 1)
	}
}

func (run *graphRun) work(batch graphBatch) {
	run.lock.Lock()
	for ok := true; ok; {
		run.hire()
		run.lock.Unlock()
		started := time.Now()
		crash := run.attempt(batch)
		took := time.Since(started)
		run.lock.Lock()
		batch, ok = run.next(batch, took, crash)
	}
	run.lock.Unlock()
}

// attempt gives nil, or a function that repeats the crash.
func (run *graphRun) attempt(batch graphBatch) (crash func()) {
	returned := false
	defer func() {
		if !returned {
			problem := crashOf(recover())
			crash = func() { panic(problem) }
		}
	}()
	first := run.plan.tasks[batch.task].first
	for at := batch.first; at < batch.end; at++ {
		run.node(run.slots, batch.task, int(at-first))
	}
	returned = true
	return nil
}

// next records the end of a batch, and gives the worker another if it can. Batches of brief nodes grow.
func (run *graphRun) next(finished graphBatch, took time.Duration, crash func()) (graphBatch, bool) {
	team := run.team
	if team.isOver {
		return finished, false
	}
	team.spent += took
	team.record(finished, crash)
	size := int32(1)
	if took < 20*time.Microsecond {
		size = 2 * (finished.end - finished.first)
	}
	batch, ok := team.claim(size)
	if !ok && team.isBusy() {
		team.helpers--
		atomic.AddInt32(&graphHelpers, -1)
	} else if !ok {
		patience := int32(1)
		if team.spent > 200*time.Microsecond {
			patience = -1
		}
		atomic.StoreInt32(&run.plan.patience, patience)
		team.disband()
	}
	return batch, ok
}

// A graphBatch is adjacent nodes of one task, which one worker runs in turn.
type graphBatch struct {
	task       int
	first, end int32
}

type graphProgress struct {
	waits      int32 // For so many tasks.
	unclaimed  int32 // A position.
	unfinished int32 // A count.
}

// A graphTeam hands out the earliest node that is ready. So the earliest unfinished node is always running, whatever
// the later ones do.
type graphTeam struct {
	tasks    []graphTask
	progress []graphProgress
	ready    []uint64 // A bit for each task that has nodes to hand out.
	running  []int32  // The first position of each batch.
	limit    int32    // The position of the earliest crash so far. Nothing after it matters.
	crash    func()
	helpers  int32 // The workers, less one.
	started  time.Time
	spent    time.Duration
	isOver   bool
	done     chan struct{}
}

func (team *graphTeam) claim(most int32) (graphBatch, bool) {
	for i, word := range team.ready {
		if word == 0 {
			continue
		}
		number := 64*i + bits.TrailingZeros64(word)
		task, first := &team.tasks[number], team.progress[number].unclaimed
		if first >= team.limit {
			break
		}
		if fair := 1 + (task.end-first)/64; most > fair {
			most = fair
		}
		team.progress[number].unclaimed += most
		if first+most == task.end {
			team.ready[i] &= word - 1
		}
		team.running = append(team.running, first)
		return graphBatch{number, first, first + most}, true
	}
	return graphBatch{}, false
}

func (team *graphTeam) record(batch graphBatch, crash func()) {
	last := len(team.running) - 1
	for i, first := range team.running {
		if first == batch.first {
			team.running[i] = team.running[last]
		}
	}
	team.running = team.running[:last]
	if crash != nil {
		if batch.first < team.limit {
			team.limit, team.crash = batch.first, crash
		}
		return
	}
	team.progress[batch.task].unfinished -= batch.end - batch.first
	if team.progress[batch.task].unfinished > 0 {
		return
	}
	for _, follower := range team.tasks[batch.task].followers {
		team.progress[follower].waits--
		if team.progress[follower].waits == 0 {
			team.ready[follower/64] |= 1 << (follower % 64)
		}
	}
}

// isBusy tells whether a node that matters is running.
func (team *graphTeam) isBusy() bool {
	for _, first := range team.running {
		if first < team.limit {
			return true
		}
	}
	return false
}

func (team *graphTeam) disband() {
	if !team.isOver {
		team.isOver, team.limit = true, 0
		atomic.AddInt32(&graphHelpers, -team.helpers)
		close(team.done)
	}
}

// newGraphTeam takes over from a caller whose last node will be the one at this position.
func newGraphTeam(tasks []graphTask, at int32) *graphTeam {
	team := &graphTeam{tasks: tasks, running: []int32{at}, limit: math.MaxInt32, started: time.Now()}
	team.progress = make([]graphProgress, len(tasks))
	team.ready = make([]uint64, (len(tasks)+63)/64)
	team.done = make(chan struct{})
	for i, task := range tasks {
		if task.end <= at {
			continue
		}
		progress := &team.progress[i]
		progress.unclaimed, progress.unfinished = task.first, task.end-task.first
		if task.first <= at {
			progress.unclaimed, progress.unfinished = at+1, task.end-at
		}
		if progress.waits == 0 && progress.unclaimed < task.end {
			team.ready[i/64] |= 1 << (i % 64)
		}
		for _, follower := range task.followers {
			team.progress[follower].waits++
		}
	}
	return team
}

var graphCores = int32(runtime.GOMAXPROCS(0))

// graphHelpers counts the helpers of all runs, so that nested graphs share the cores.
var graphHelpers int32
