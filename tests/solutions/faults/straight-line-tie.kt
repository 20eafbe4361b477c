// expect: WA tie-by-straight-line
// Settles equal true distances by row plus column difference first.
import java.util.ArrayDeque

data class Fish(val r: Int, val c: Int, val dist: Int)

val dr = intArrayOf(-1, 0, 0, 1)
val dc = intArrayOf(0, -1, 1, 0)

fun main(args: Array<String>) {
    val n = readLine()!!.trim().toInt()
    val map = Array(n) { readLine()!!.trim().split(" ").map { it.toInt() }.toIntArray() }
    var sr = map.indexOfFirst { 9 in it }
    var sc = map[sr].indexOf(9)
    var size = 2
    var eat = 0
    var time = 0
    while (true) {
        map[sr][sc] = 0
        val visited = Array(n) { BooleanArray(n) }
        val queue = ArrayDeque<Fish>()
        val list = mutableListOf<Fish>()
        queue.add(Fish(sr, sc, 0))
        visited[sr][sc] = true
        while (queue.isNotEmpty()) {
            val cur = queue.poll()
            if (map[cur.r][cur.c] in 1 until size) list.add(cur)
            for (i in 0..3) {
                val r = cur.r + dr[i]
                val c = cur.c + dc[i]
                if (r !in 0 until n || c !in 0 until n || visited[r][c] || map[r][c] > size) continue
                visited[r][c] = true
                queue.add(Fish(r, c, cur.dist + 1))
            }
        }
        if (list.isEmpty()) break
        val order = compareBy<Fish> { it.dist }
            .thenBy { Math.abs(it.r - sr) + Math.abs(it.c - sc) } // fault
            .thenBy { it.r }
            .thenBy { it.c }
        val target = list.sortedWith(order)[0]
        sr = target.r
        sc = target.c
        time += target.dist
        if (++eat == size) {
            size++
            eat = 0
        }
    }
    println(time)
}
