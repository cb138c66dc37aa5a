package runtime

// Runs the scheduler on random sections, with nodes that sleep, crash or never end. running_test.py puts this file
// beside the runtime's.

import (
	"math/rand"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"
)

func init() { graphCores = 4 }

// run gives what the section panics with.
func run(plan *graphPlan, node func(task, i int)) (problem interface{}) {
	defer func() { problem = recover() }()
	new(graphRun).start(plan, func(_ unsafe.Pointer, task, i int) { node(task, i) }, nil)
	return nil
}

func randomPlan(random *rand.Rand) *graphPlan {
	plan := &graphPlan{tasks: make([]graphTask, 1+random.Intn(1+random.Intn(150))), patience: int32(random.Intn(3) - 1)}
	var end int32
	for i := range plan.tasks {
		first := end
		end += 1 + []int32{0, 0, 0, 2, 7, 400}[random.Intn(6)]
		plan.tasks[i] = graphTask{first: first, end: end}
		for source := 0; source < i; source++ {
			if random.Intn(i+1) == 0 {
				plan.tasks[source].followers = append(plan.tasks[source].followers, int32(i))
			}
		}
	}
	return plan
}

func tryRandomSection(t *testing.T, seed int64) {
	random := rand.New(rand.NewSource(seed))
	plan := randomPlan(random)
	total := plan.tasks[len(plan.tasks)-1].end
	firstCrash, slow := random.Int31n(2*total), random.Int31n(total)
	ran := make([]int, total) // Unguarded, so that the race detector sees a missing order.
	isFed := make([][]int32, len(plan.tasks))
	for _, task := range plan.tasks {
		for _, follower := range task.followers {
			isFed[follower] = append(isFed[follower], task.first, task.end-1)
		}
	}
	release := make(chan struct{})
	defer close(release)
	problem := run(plan, func(task, i int) {
		at := plan.tasks[task].first + int32(i)
		for _, source := range isFed[task] {
			if ran[source] != 1 {
				t.Errorf("seed %d: node %d started before %d ended", seed, at, source)
			}
		}
		if at == slow || at == firstCrash {
			time.Sleep(3 * time.Millisecond)
		}
		if at > firstCrash && at%3 == 0 {
			<-release
		}
		if at >= firstCrash && (at-firstCrash)%2 == 0 {
			panic(at)
		}
		ran[at]++
	})
	if (firstCrash < total && problem != firstCrash) || (firstCrash >= total && problem != nil) {
		t.Errorf("seed %d: the first crash is %d of %d, but %v was reported", seed, firstCrash, total, problem)
	}
	for at := int32(0); at < total && at < firstCrash; at++ {
		if ran[at] != 1 {
			t.Errorf("seed %d: node %d ran %d times", seed, at, ran[at])
		}
	}
}

func TestRandomSections(t *testing.T) {
	var callers sync.WaitGroup
	for caller := int64(0); caller < 2; caller++ {
		callers.Add(1)
		go func(caller int64) {
			defer callers.Done()
			for seed := caller; seed < 400; seed += 2 {
				tryRandomSection(t, seed)
			}
		}(caller)
	}
	callers.Wait()
	if helpers := atomic.LoadInt32(&graphHelpers); helpers != 0 {
		t.Errorf("%d helpers are still counted", helpers)
	}
}

// Each node waits for the others to start, so the section ends only if they all overlap.
func TestIndependentNodesOverlap(t *testing.T) {
	for _, patience := range []int32{-1, 0, 1} {
		plan := &graphPlan{tasks: []graphTask{{0, 1, []int32{1, 2}}, {1, 3, nil}, {3, 4, nil}, {4, 5, nil}}, patience: patience}
		var started sync.WaitGroup
		started.Add(4)
		run(plan, func(task, i int) {
			if task > 0 {
				started.Done()
				started.Wait()
			}
		})
	}
}
