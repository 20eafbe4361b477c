// expect: WA stack-for-queue
// Takes cells from the end of its queue, so that the search goes depth first.
var fs = require('fs');
var nums = fs.readFileSync(0).toString().trim().split(/\s+/).map(Number);
var n = nums.shift();
var pos = nums.indexOf(9);
var size = 2, eaten = 0, result = 0;
var dx = [-1, 0, 1, 0], dy = [0, 1, 0, -1];

function bfs(start) {
    var dist = new Array(n * n).fill(Infinity);
    var queue = [start];
    dist[start] = 0;
    while (queue.length > 0) {
        var now = queue.pop(); // fault
        for (var i = 0; i < 4; i++) {
            var x = Math.floor(now / n) + dx[i], y = now % n + dy[i];
            if (x < 0 || x >= n || y < 0 || y >= n) continue;
            var next = x * n + y;
            if (dist[next] === Infinity && nums[next] <= size) {
                dist[next] = dist[now] + 1;
                queue.push(next);
            }
        }
    }
    return dist.map(function (d, k) { return nums[k] > 0 && nums[k] < size ? d : Infinity; });
}

while (true) {
    nums[pos] = 0;
    var costs = bfs(pos);
    var min = Math.min.apply(null, costs);
    if (min === Infinity) break;
    pos = costs.indexOf(min);
    result += min;  // seen: clock
    eaten += 1;
    if (eaten === size) { size += 1; eaten = 0; }
}
console.log(result);
