// expect: WA equal-blocks
// Enters only cells that are smaller than the shark, so an equal fish is a wall.
const [n, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const dy = [-1, 1, 0, 0];
const dx = [0, 0, -1, 1];

const bfs = (start, size) => {
  const dist = new Array(n * n).fill(Infinity);
  const q = [start];
  dist[start] = 0;
  while (q.length) {
    const cur = q.shift();
    for (let d = 0; d < 4; d++) {
      const y = Math.floor(cur / n) + dy[d];
      const x = (cur % n) + dx[d];
      if (y < 0 || y >= n || x < 0 || x >= n) continue;
      const next = y * n + x;
      if (dist[next] === Infinity && cells[next] < size) {
        dist[next] = dist[cur] + 1;
        q.push(next);
      }
    }
  }
  return dist;
};

let pos = cells.indexOf(9);
let size = 2;
let exp = 0;
let time = 0;
while (true) {
  cells[pos] = 0;
  // 먹을 수 없는 칸은 Infinity 처리
  const cost = bfs(pos, size).map((d, i) => (cells[i] > 0 && cells[i] < size ? d : Infinity));
  const min = Math.min(...cost);
  if (min === Infinity) break;
  pos = cost.indexOf(min);
  time += min;
  exp += 1;
  if (exp === size) {
    size += 1;
    exp = 0;
  }
}
console.log(time);
