// expect: WA tie-left-before-top
// The shark's state is in private fields, and the fish are in a set.
const [[n], ...sea] = require('fs').readFileSync(0, 'utf8').trim().split('\n')
  .map((line) => line.trim().split(' ').map(Number));

class Shark {
  #row; #col; #size = 2; #eaten = 0; #clock = 0;

  constructor(row, col) { this.#row = row; this.#col = col; sea[row][col] = 0; }
  get clock() { return this.#clock; }

  eatOne() {
    const seen = sea.map((row) => row.map(() => false));
    const queue = [{ row: this.#row, col: this.#col, moves: 0 }];
    const food = new Set();
    seen[this.#row][this.#col] = true;
    for (const at of queue) {
      if (sea[at.row][at.col] > 0 && sea[at.row][at.col] < this.#size) food.add(at);
      for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        const row = at.row + dr, col = at.col + dc;
        if (row < 0 || col < 0 || row >= n || col >= n) continue;
        if (seen[row][col] || sea[row][col] > this.#size) continue;
        seen[row][col] = true;
        queue.push({ row, col, moves: at.moves + 1 });
      }
    }
    if (food.size === 0) return false;
    const sorted = [...food];
    sorted.sort((a, b) => a.moves - b.moves || a.col - b.col || a.row - b.row);  // fault
    const next = sorted[0];
    this.#row = next.row;
    this.#col = next.col;
    this.#clock += next.moves;
    sea[next.row][next.col] = 0;
    if (++this.#eaten === this.#size) { this.#size++; this.#eaten = 0; }
    return true;
  }
}

const start = sea.findIndex((row) => row.includes(9));
const shark = new Shark(start, sea[start].indexOf(9));
while (shark.eatOne());
console.log(shark.clock);
