// The twin of hash_text.mc.
package main

import (
	"fmt"
	"strconv"
)

var words = func() []string {
	all := make([]string, 2*500_000)
	for i := range all {
		all[i] = "word " + strconv.Itoa(i)
	}
	return all
}()

func round(keys, seed int64) int64 {
	counts := map[string]int64{}
	state, total := seed, int64(0)
	for i := int64(0); i < 6*keys; i++ {
		state = state*6364136223846793005 + 1442695040888963407
		draw := (state >> 33) & 0x3fffffff
		if i < 3*keys {
			counts[words[draw%keys]]++
		} else if i%6 == 0 {
			delete(counts, words[draw%keys])
		} else {
			total += counts[words[draw%(2*keys)]]
		}
	}
	for _, count := range counts {
		total += count
	}
	return total + int64(len(counts))
}

func main() {
	total := round(500_000, 0)
	for seed := int64(0); seed < 1000; seed++ {
		total += round(1000, seed)
	}
	fmt.Println(total)
}
