// expect: WA tie-by-straight-line
// Settles equal true distances by row plus column difference first.
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const input = [];
rl.on('line', (line) => input.push(line.trim()));
rl.on('close', () => console.log(new Game(input).run()));

class Game {
  constructor(lines) {
    this.n = parseInt(lines[0]);
    this.sea = lines.slice(1, this.n + 1).map((l) => l.split(' ').map(Number));
    this.y = this.sea.findIndex((row) => row.includes(9));
    this.x = this.sea[this.y].indexOf(9);
    this.size = 2;
  }

  pick() {
    const seen = new Set([`${this.y},${this.x}`]);
    const cells = [{ y: this.y, x: this.x, t: 0 }];
    for (let i = 0; i < cells.length; i++) {
      for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        const y = cells[i].y + dy, x = cells[i].x + dx;
        if (y < 0 || x < 0 || y >= this.n || x >= this.n) continue;
        if (seen.has(`${y},${x}`) || this.sea[y][x] > this.size) continue;
        seen.add(`${y},${x}`);
        cells.push({ y, x, t: cells[i].t + 1 });
      }
    }
    const near = (f) => Math.abs(f.y - this.y) + Math.abs(f.x - this.x);
    return cells
      .filter(({ y, x }) => this.sea[y][x] !== 0 && this.sea[y][x] < this.size)
      .sort((a, b) => a.t - b.t || near(a) - near(b) || a.y - b.y || a.x - b.x) // fault
      .shift();
  }

  run() {
    let time = 0, count = 0;
    while (true) {
      this.sea[this.y][this.x] = 0;
      const fish = this.pick();  // seen: fish
      if (fish === undefined) return time;
      this.y = fish.y; this.x = fish.x; time += fish.t;
      if (++count === this.size) { this.size++; count = 0; }
    }
  }
}
