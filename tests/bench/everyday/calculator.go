// The twin of calculator.mc.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
)

type token struct {
	symbol byte // 0 for a number
	number int
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func tokens(line string) []token {
	var found []token
	for i := 0; i < len(line); {
		if isDigit(line[i]) {
			n := 0
			for ; i < len(line) && isDigit(line[i]); i++ {
				n = n*10 + int(line[i]-'0')
			}
			found = append(found, token{number: n})
			continue
		}
		if line[i] != ' ' {
			found = append(found, token{symbol: line[i]})
		}
		i++
	}
	return found
}

type parser struct{ rest []token }

func (p *parser) accept(symbol byte) bool {
	if len(p.rest) == 0 || p.rest[0].symbol != symbol {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *parser) atom() (int, error) {
	if before := p.rest; p.accept(0) {
		return before[0].number, nil
	}
	if !p.accept('(') {
		return 0, errors.New("expected a number")
	}
	n, err := p.total()
	if err == nil && !p.accept(')') {
		err = errors.New("expected )")
	}
	return n, err
}

func (p *parser) product() (int, error) {
	x, err := p.atom()
	if err != nil || !p.accept('*') {
		return x, err
	}
	y, err := p.product()
	return x * y, err
}

func (p *parser) total() (int, error) {
	x, err := p.product()
	if err != nil || !p.accept('+') {
		return x, err
	}
	y, err := p.total()
	return x + y, err
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		p := parser{tokens(lines.Text())}
		if n, err := p.total(); err != nil {
			fmt.Fprintln(out, err)
		} else {
			fmt.Fprintln(out, n)
		}
	}
}
