// expect: AC
package main

import (
	"bufio"
	"fmt"
	"os"
)

type point struct{ y, x int }

var n int
var tank [20][20]int

func search(from point, size int) (point, int) {
	var visited [20][20]bool
	visited[from.y][from.x] = true
	level := []point{from}
	for depth := 1; len(level) > 0; depth++ {
		var next []point
		best := point{n, n}
		for _, p := range level {
			for _, q := range []point{{p.y, p.x + 1}, {p.y, p.x - 1}, {p.y + 1, p.x}, {p.y - 1, p.x}} {
				if q.y < 0 || q.x < 0 || q.y >= n || q.x >= n || visited[q.y][q.x] || tank[q.y][q.x] > size {
					continue
				}
				visited[q.y][q.x] = true
				next = append(next, q)
				if v := tank[q.y][q.x]; v > 0 && v < size && (q.y < best.y || q.y == best.y && q.x < best.x) {
					best = q
				}
			}
		}
		if best.y < n {
			return best, depth
		}
		level = next
	}
	return from, 0
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	fmt.Fscan(reader, &n)
	var shark point
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			fmt.Fscan(reader, &tank[i][j])
			if tank[i][j] == 9 {
				shark = point{i, j}
			}
		}
	}
	size, meals, total := 2, 0, 0
	for {
		tank[shark.y][shark.x] = 0
		fish, d := search(shark, size)
		if d == 0 {
			break
		}
		shark = fish
		total += d
		if meals++; meals == size {
			size, meals = size+1, 0
		}
	}
	fmt.Println(total)
}
