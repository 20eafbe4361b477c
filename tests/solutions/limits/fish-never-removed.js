// expect: TLE fish-not-removed
const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(lines[0]);
const board = lines.slice(1).map((line) => line.trim().split(' ').map(Number));
const shark = { x: 0, y: 0, size: 2, ate: 0 };

board.forEach((row, x) => {
  const y = row.indexOf(9);
  if (y >= 0) {
    Object.assign(shark, { x, y });
    row[y] = 0;
  }
});

function getFishes() {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const queue = [{ x: shark.x, y: shark.y, dist: 0 }];
  visited[shark.x][shark.y] = true;
  for (let i = 0; i < queue.length; i++) {
    const { x, y, dist } = queue[i];
    for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
      if (visited[nx][ny] || board[nx][ny] > shark.size) continue;
      visited[nx][ny] = true;
      queue.push({ x: nx, y: ny, dist: dist + 1 });
    }
  }
  return queue.filter(({ x, y }) => board[x][y] > 0 && board[x][y] < shark.size);
}

let answer = 0;
for (let fishes = getFishes(); fishes.length > 0; fishes = getFishes()) {
  const [next] = fishes.sort((a, b) => a.dist - b.dist || a.x - b.x || a.y - b.y);
  answer += next.dist;
  shark.x = next.x;
  shark.y = next.y;
  if (++shark.ate === shark.size) {
    shark.size++;
    shark.ate = 0;
  }
}
console.log(answer);
