const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(lines[0]);
const sea = lines.slice(1).map((line) => line.trim().split(" ").map(Number));
const shark = { row: 0, col: 0, size: 2 };
const [DY, DX] = [
  [1, 0, 0, -1],
  [0, 1, -1, 0],
];
const cells = (items) => items.map((item) => `(${item[0]},${item[1]})`).join("");

function search() {
  const seen = sea.map((row) => row.map(() => false));
  const queue = [[shark.row, shark.col, 0]];
  const prey = [];
  let head = 0;
  seen[shark.row][shark.col] = true;
  while (head < queue.length) {
    console.log(`@queue=${cells(queue.slice(head))}|head=${head}|moves=|ny=`);
    const [y, x, moves] = queue[head++];
    for (let k = 0; k < 4; k++) {
      const ny = y + DY[k];
      const nx = x + DX[k];
      if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
      if (seen[ny][nx] || sea[ny][nx] > shark.size) continue;
      seen[ny][nx] = true;
      queue.push([ny, nx, moves + 1]);
      if (sea[ny][nx] > 0 && sea[ny][nx] < shark.size) prey.push([ny, nx, moves + 1]);
    }
  }
  prey.sort((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1]);
  const marked = [...queue].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  console.log(`@queue=|@candidate=${cells(prey)}|@mark=${cells(marked)}`);
  return prey[0];
}

for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    if (sea[i][j] !== 9) continue;
    Object.assign(shark, { row: i, col: j });
    sea[i][j] = 0;
  }
}
let [time, eaten] = [0, 0];
for (let meal = search(); meal; meal = search()) {
  [shark.row, shark.col] = meal;
  sea[shark.row][shark.col] = 0;
  time += meal[2];
  const grows = ++eaten === shark.size;
  if (grows) [shark.size, eaten] = [shark.size + 1, 0];
  const fields = `row: ${shark.row}, col: ${shark.col}, size: ${shark.size}`;
  console.log(`shark={${fields}}|grows=${grows}|time=${time}|queue=`);
}
console.log(time);
