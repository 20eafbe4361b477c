// expect: WA
// Puts a tied fish first if it is higher or further left, so that each of two can precede the other.
const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const N = Number(input[0]);
const map = input.slice(1).map((line) => line.trim().split(' ').map(Number));
const shark = { r: 0, c: 0, size: 2, eat: 0 };
map.forEach((row, r) => row.forEach((v, c) => {
  if (v === 9) Object.assign(shark, { r, c });
}));

function compare(a, b) {
  if (a.d !== b.d) return a.d - b.d;
  if (a.r < b.r || a.c < b.c) return -1; // fault
  return 1;
}

function bfs() {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const queue = [{ r: shark.r, c: shark.c, d: 0 }];
  const fish = [];
  visited[shark.r][shark.c] = true;
  while (queue.length) {
    const cur = queue.shift();
    if (map[cur.r][cur.c] > 0 && map[cur.r][cur.c] < shark.size) fish.push(cur);
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const r = cur.r + dr, c = cur.c + dc;
      if (r < 0 || c < 0 || r >= N || c >= N || visited[r][c] || map[r][c] > shark.size) continue;
      visited[r][c] = true;
      queue.push({ r, c, d: cur.d + 1 });
    }
  }
  return fish.sort(compare)[0];
}

let answer = 0;
while (true) {
  map[shark.r][shark.c] = 0;
  const target = bfs();  // seen: fish
  if (!target) break;
  answer += target.d;
  shark.r = target.r;
  shark.c = target.c;
  if (++shark.eat === shark.size) {
    shark.size++;
    shark.eat = 0;
  }
}
console.log(answer);
