// Uses generated packages as a Go programmer would. tests/commands/packages.sh generates them first.
package module

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"example.com/module/kit"
	"example.com/module/plain"
)

func equal(t *testing.T, got, want interface{}) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func panics(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("the panic is %q, without %q", got, want)
		}
	}()
	f()
}

func TestScalars(t *testing.T) {
	equal(t, kit.Add(1, plain.Same(2)), int64(3))
	equal(t, kit.Scalars(1.5, true, 'é', 7, "t"), "1.5 true é 7 t")
	equal(t, kit.Scalars(0, false, -1, 0, "\xff"), "0.0 false \uFFFD 0 \uFFFD")
	equal(t, kit.Square(9), int64(81))
	kit.Nothing()
}

func TestResults(t *testing.T) {
	equal(t, fmt.Sprint(kit.Divide(7, 2)), "3 1")
	equal(t, fmt.Sprint(kit.Parse("12")), "12 <nil>")
	equal(t, fmt.Sprint(kit.Parse("x")), "0 no number: x")
	equal(t, kit.Require(true), nil)
	equal(t, kit.Require(false).Error(), "false")
	results := kit.ParseAll([]string{"1", "x"})
	equal(t, fmt.Sprint(results[0].AsOk()), "1 true")
	equal(t, fmt.Sprint(results[1].AsOk()), "0 false")
}

func TestCollections(t *testing.T) {
	equal(t, *kit.First([]int64{4, 5}), int64(4))
	equal(t, kit.First(nil) == nil, true)
	equal(t, kit.OrZero(nil)+kit.OrZero(kit.First([]int64{6})), int64(6))
	equal(t, kit.Number([]string{"a"}), []kit.TupleIntText{{V1: 0, V2: "a"}})
	numbers := []int64{1, 2}
	kit.Double(numbers)
	equal(t, numbers, []int64{2, 4})
	equal(t, *kit.LookUp("b", kit.Index([]string{"a", "b"})), int64(1))
	equal(t, kit.FoldInts(func(sum, n int64) int64 { return sum + n + 1 }, make([]int64, 1000000)), int64(1000000))
}

func TestData(t *testing.T) {
	equal(t, kit.Next(kit.Blue), kit.ColourRed)
	equal(t, kit.Green.String(), "Green")
	equal(t, kit.IsOff(kit.LightRed), false)
	equal(t, kit.Mirror(kit.NewPoint()), kit.Point{X: 2, Y: 1})
	equal(t, fmt.Sprint(kit.Grow(kit.Circle(kit.Point{X: 1}, 2)).AsCircle()), "{1 0} 4 true")
	equal(t, kit.Grow(kit.Dot()).IsDot(), true)
	equal(t, kit.Path(nil).IsDot(), false)
	_, root, right, _ := kit.Insert(2, kit.Insert(1, kit.TreeIntLeaf())).AsBranch()
	equal(t, fmt.Sprint(root, right.IsLeaf()), "1 false")
	equal(t, kit.Depth(kit.TreeTextBranch(kit.TreeTextLeaf(), "a", kit.TreeTextLeaf())), int64(1))
	equal(t, kit.Labels(kit.Rose{Label: "a", Children: []kit.Rose{{Label: "b"}}}), []string{"a", "b"})
	equal(t, kit.NewChain(1), kit.Chain{V1: 1, V2: &kit.Chain{}})
	twins := kit.Twins{OneWay: 1, OneWay_: 2, Pair: kit.TupleIntText{V1: 3, V2: "t"}}
	equal(t, kit.NewTwins(twins), twins)
}

func TestHandlesAndFunctions(t *testing.T) {
	counter := kit.Counter()
	equal(t, kit.Tick(counter)+kit.Tick(counter), int64(3))
	equal(t, kit.Adder(1)(2), int64(3))
	equal(t, fmt.Sprint(kit.Read(strings.NewReader("a"))), "[97] <nil>")
}

func TestWhereAProgramWouldExit(t *testing.T) {
	panics(t, "kit.mc:21:", func() { kit.Divide(1, 0) })
	panics(t, "negative Repeat count", func() { kit.Repeat("a", -1) })
	panics(t, "3", kit.Quit)
	panics(t, "Colour", func() { kit.Next(9) })
	panics(t, "Shape", func() { kit.Grow(kit.Shape{}) })
	equal(t, kit.Repeat("a", 2), "aa")
}

func TestTheCollectorIsLeftAlone(t *testing.T) {
	equal(t, debug.SetGCPercent(100), 100)
}

func TestGoroutines(t *testing.T) {
	shared := kit.Index([]string{"a", "b"})
	var group sync.WaitGroup
	for i := int64(0); i < 8; i++ {
		group.Add(1)
		go func(i int64) {
			defer group.Done()
			for round := 0; round < 100; round++ {
				equal(t, kit.Square(i)+*kit.LookUp("b", shared), i*i+1)
				equal(t, kit.Repeat("a", 1)+kit.Scalars(0.5, true, 'c', 1, ""), "a0.5 true c 1 ")
			}
			kit.Say("from a goroutine")
		}(i)
	}
	group.Wait()
}

func Example() {
	fmt.Println("one")
	kit.Say("two")
	fmt.Println("three")
	// Output:
	// one
	// two
	// three
}
