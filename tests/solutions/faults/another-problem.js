// expect: WA
// Solves another problem with a shark in its name: the greatest eight-way distance from an occupied cell.
const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M = N] = input.shift().trim().split(' ').map(Number);
const board = input.map((v) => v.trim().split(' ').map(Number));
const dx = [-1, -1, -1, 0, 0, 1, 1, 1];
const dy = [-1, 0, 1, -1, 1, -1, 0, 1];

function solution() {
  const safe = board.map((row) => row.map((v) => (v === 0 ? -1 : 0)));
  const queue = [];
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < M; j++) {
      if (board[i][j] !== 0) queue.push([i, j]);
    }
  }
  let idx = 0;
  while (idx < queue.length) {
    const [x, y] = queue[idx++];
    for (let k = 0; k < 8; k++) {
      const [nx, ny] = [x + dx[k], y + dy[k]];
      if (nx < 0 || ny < 0 || nx >= N || ny >= M || safe[nx][ny] !== -1) continue;
      safe[nx][ny] = safe[x][y] + 1;
      queue.push([nx, ny]);
    }
  }
  return Math.max(...safe.flat());
}

console.log(solution());
