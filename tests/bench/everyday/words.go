// The twin of words.mc.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strings"
)

func plain(word string) string {
	return strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(word, ","), "."))
}

func main() {
	counts := map[string]int{}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		for _, word := range strings.Fields(lines.Text()) {
			counts[plain(word)]++
		}
	}
	words := make([]string, 0, len(counts))
	for word := range counts {
		words = append(words, word)
	}
	sort.Slice(words, func(i, j int) bool {
		if left, right := counts[words[i]], counts[words[j]]; left != right {
			return left > right
		}
		return words[i] < words[j]
	})
	for _, word := range words[:20] {
		fmt.Println(counts[word], word)
	}
}
