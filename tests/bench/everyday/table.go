// The twin of table.mc.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
	"strings"
)

type sale struct {
	day             int
	region, product string
	units           int
	price           float64
}

func parse(line string) (sale, bool) {
	fields := strings.Split(line, ",")
	if len(fields) != 5 {
		return sale{}, false
	}
	day, dayErr := strconv.Atoi(fields[0])
	units, unitsErr := strconv.Atoi(fields[3])
	price, priceErr := strconv.ParseFloat(fields[4], 64)
	return sale{day, fields[1], fields[2], units, price}, dayErr == nil && unitsErr == nil && priceErr == nil
}

func report(out *bufio.Writer, sales []sale, key func(sale) string) {
	groups := map[string][]sale{}
	for _, s := range sales {
		name := key(s)
		groups[name] = append(groups[name], s)
	}
	var names []string
	for name := range groups {
		names = append(names, name)
	}
	sort.Strings(names)
	for _, name := range names {
		units, revenue, bulk := 0, 0.0, 0.0
		for _, s := range groups[name] {
			amount := float64(float64(s.units) * s.price)
			units += s.units
			revenue += amount
			if s.units >= 50 {
				bulk += amount
			}
		}
		fmt.Fprintf(out, "%-12s %d %.2f %.2f\n", name, units, revenue, bulk)
	}
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var sales []sale
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		if s, ok := parse(lines.Text()); ok {
			sales = append(sales, s)
		}
	}
	report(out, sales, func(s sale) string { return s.region })
	for quarter := 0; quarter < 4; quarter++ {
		var within []sale
		for _, s := range sales {
			if s.day/92 == quarter {
				within = append(within, s)
			}
		}
		report(out, within, func(s sale) string { return s.product })
	}
}
