// expect: WA small-infinity
// Returns 99 for no route, so that a trip of exactly 99 ends the hunt.
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
const n = data[0], W = n + 2
const sea = Array(W * W).fill(1000)
for (let i = 0; i < n * n; i++) sea[(Math.floor(i / n) + 1) * W + i % n + 1] = data[i + 1]
const FAIL = 99  // fault

function search(from, size) {
  const visited = new Uint8Array(W * W)
  visited[from] = 1
  let ring = [from], dist = 0
  while (ring.length) {
    const food = ring.filter(p => sea[p] > 0 && sea[p] < size)
    if (food.length) return [dist, Math.min(...food)]
    const next = []
    for (const p of ring)
      for (const q of [p - W, p - 1, p + 1, p + W])
        if (!visited[q] && sea[q] <= size) { visited[q] = 1; next.push(q) }
    ring = next
    dist++
  }
  return [FAIL, from]
}

let shark = sea.indexOf(9), size = 2, ate = 0, answer = 0
while (true) {
  sea[shark] = 0
  const [dist, to] = search(shark, size)
  if (dist === FAIL) break // seen: stops-early
  answer += dist
  shark = to
  ate++
  if (ate === size) { size++; ate = 0 }
}
console.log(answer)
