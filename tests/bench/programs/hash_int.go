// The twin of hash_int.mc.
package main

import "fmt"

func round(keys, seed int64) int64 {
	counts := map[int64]int64{}
	state, total := seed, int64(0)
	for i := int64(0); i < 6*keys; i++ {
		state = state*6364136223846793005 + 1442695040888963407
		draw := (state >> 33) & 0x3fffffff
		if i < 3*keys {
			counts[draw%keys]++
		} else if i%6 == 0 {
			delete(counts, draw%keys)
		} else {
			total += counts[draw%(2*keys)]
		}
	}
	for _, count := range counts {
		total += count
	}
	return total + int64(len(counts))
}

func main() {
	total := round(1_000_000, 0)
	for seed := int64(0); seed < 1000; seed++ {
		total += round(1000, seed)
	}
	fmt.Println(total)
}
