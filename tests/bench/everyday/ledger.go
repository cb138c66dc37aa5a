// The twin of ledger.mc.
package main

import (
	"fmt"
	"sort"
	"strconv"
)

type event struct {
	from, to string // A deposit is from nobody.
	amount   int
}

type ledger struct {
	balances map[string]int
	refused  int
}

func (l *ledger) apply(e event) {
	if e.from != "" {
		if l.balances[e.from] < e.amount {
			l.refused++
			return
		}
		l.balances[e.from] -= e.amount
	}
	l.balances[e.to] += e.amount
}

func newEvent(i int) event {
	draw := i * 48271 % 2147483647 * 48271 % 2147483647
	from, to := "account "+strconv.Itoa(draw%499), "account "+strconv.Itoa(draw/499%499)
	if i%8 == 0 {
		return event{to: to, amount: draw % 100}
	}
	return event{from, to, draw % 1000}
}

func main() {
	l := ledger{balances: map[string]int{}}
	for i := 0; i < 600_000; i++ {
		l.apply(newEvent(i))
	}
	var accounts []string
	for account := range l.balances {
		accounts = append(accounts, account)
	}
	sort.Strings(accounts)
	for _, account := range accounts {
		fmt.Printf("%s: %d\n", account, l.balances[account])
	}
	fmt.Println(l.refused, "refused")
}
