// expect: WA
// Looks for the string '9' among numbers, so that the shark always starts at (0,0).
const rl = require('readline').createInterface({ input: process.stdin })
const lines = []

rl.on('line', line => {
  if (line.trim()) lines.push(line.trim().split(' ').map(v => +v))
}).on('close', () => {
  const [[n], ...board] = lines
  let y = 0, x = 0  // seen: start
  for (let i = 0; i < n; i++)
    for (let j = 0; j < n; j++)
      if (board[i][j] === '9') { // fault
        y = i
        x = j
        board[i][j] = 0
      }
  let size = 2, cnt = 0, time = 0
  for (;;) {
    const dist = board.map(row => row.map(() => -1))
    const q = [[y, x]], food = []
    dist[y][x] = 0
    for (const [a, b] of q) {
      for (const [c, d] of [[a - 1, b], [a, b - 1], [a, b + 1], [a + 1, b]]) {
        if (!dist[c] || dist[c][d] !== -1 || board[c][d] > size) continue
        dist[c][d] = dist[a][b] + 1
        q.push([c, d])
        if (board[c][d] && board[c][d] < size) food.push([dist[c][d], c, d])
      }
    }
    if (food.length === 0) break
    food.sort((p, r) => p[0] - r[0] || p[1] - r[1] || p[2] - r[2])
    time += food[0][0]
    y = food[0][1]
    x = food[0][2]
    board[y][x] = 0
    if (++cnt === size) { size++; cnt = 0 }
  }
  console.log(time)
})
