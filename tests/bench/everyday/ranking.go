// The twin of ranking.mc. No two names are equal, so its sorts need not be stable.
package main

import (
	"fmt"
	"sort"
	"strings"
)

type player struct {
	name, team string
	score      int
	average    float64
}

func newPlayer(i int) player {
	draw := i * 48271 % 2147483647 * 48271 % 2147483647
	return player{fmt.Sprintf("player%d-%d", draw%100_000, i), fmt.Sprintf("team%d", draw%53), draw % 5003, float64(draw%9973) / 7}
}

func render(players []player) string {
	var out strings.Builder
	for i, p := range players {
		fmt.Fprintf(&out, "%6d | %-20s | %s | %d | %.2f\n", i+1, p.name, p.team, p.score, p.average)
	}
	return out.String()
}

func main() {
	players := make([]player, 80_000)
	for i := range players {
		players[i] = newPlayer(i)
	}
	sort.Slice(players, func(i, j int) bool {
		if players[i].score != players[j].score {
			return players[i].score > players[j].score
		}
		return players[i].name < players[j].name
	})
	fmt.Print(render(players))
	sort.Slice(players, func(i, j int) bool { return players[i].name < players[j].name })
	fmt.Print(render(players))
}
