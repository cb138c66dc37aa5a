// The twin of maze.mc.
package main

import "fmt"

type place struct{ x, y int }

var directions = []place{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func isOpen(seed int, p place) bool {
	x, y := p.x, p.y
	return x >= 0 && y >= 0 && x < 300 && y < 300 && (x*x*31+y*y*17+x*y*7+seed*(x+y))%101 >= 20
}

func explore(seed int) (steps, places int) {
	seen := map[place]bool{{150, 150}: true}
	frontier := []place{{150, 150}}
	for len(frontier) > 0 {
		var next []place
		for _, from := range frontier {
			for _, d := range directions {
				if to := (place{from.x + d.x, from.y + d.y}); isOpen(seed, to) && !seen[to] {
					seen[to] = true
					next = append(next, to)
				}
			}
		}
		frontier = next
		steps++
	}
	return steps, len(seen)
}

func main() {
	for seed := 0; seed < 10; seed++ {
		fmt.Println(explore(seed))
	}
}
