// The twin of markup.mc.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;")

func mark(word string) string {
	if utf8.RuneCountInString(word) > 8 {
		return "<b>" + strings.ToUpper(word) + "</b>"
	}
	return word
}

func wrap(words []string) string {
	var out strings.Builder
	column := 0
	for _, word := range words {
		width := utf8.RuneCountInString(word)
		if column > 0 && column+width >= 40 {
			out.WriteByte('\n')
			column = 0
		}
		if column > 0 {
			out.WriteByte(' ')
			column++
		}
		out.WriteString(word)
		column += width
	}
	return out.String()
}

func render(line string) string {
	if strings.HasPrefix(line, "e") {
		return "<h2>" + escaper.Replace(strings.TrimSpace(line)) + "</h2>"
	}
	words := strings.Fields(escaper.Replace(line))
	for i, word := range words {
		words[i] = mark(word)
	}
	return "<p>" + wrap(words) + "</p>"
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(out, render(lines.Text()))
	}
}
