package main

import (
	"bytes"
	"container/list"
	"fmt"
	"html"
	"math"
	"math/bits"
	"math/rand"
	"os"
	"strings"
)

func main() {
	words := []string{"usr/share/dict/words", "  padded text  ", "etc/hosts", "a/rather/longer/path/to/some/file.txt"}
	total := 0
	switch os.Args[1] {
	case "bits":
		for i := 0; i < 400_000_000; i++ {
			total += bits.OnesCount64(uint64(i))
		}
	case "hypot":
		x := 0.0
		for i := 0; i < 50_000_000; i++ {
			x += math.Hypot(float64(i), 3)
		}
		total = int(x)
	case "index":
		for i := 0; i < 50_000_000; i++ {
			total += strings.Index(words[i&3], "t")
		}
	case "trim":
		for i := 0; i < 50_000_000; i++ {
			total += len(strings.TrimSpace(words[i&3]))
		}
	case "escape":
		for i := 0; i < 10_000_000; i++ {
			total += len(html.EscapeString(words[i&3]))
		}
	case "random":
		source := rand.New(rand.NewSource(1))
		for i := 0; i < 50_000_000; i++ {
			total += source.Intn(1000)
		}
	case "buffer":
		buffer := new(bytes.Buffer)
		for i := 0; i < 50_000_000; i++ {
			buffer.Reset()
			if count, err := buffer.WriteString(words[i&3]); err == nil {
				total += count
			}
		}
	default:
		items := list.New()
		for i := 0; i < 4; i++ {
			items.PushBack(i)
		}
		for i := 0; i < 100_000_000; i++ {
			items.MoveToBack(items.Front())
			total += items.Len()
		}
	}
	fmt.Println(total)
}
