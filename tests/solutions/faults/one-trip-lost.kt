// expect: WA small-infinity
// Returns 181 for no route, so that a trip of exactly 181 ends the hunt.
import java.util.ArrayDeque

const val INF = 181
var n = 0
var shark = 0
var level = 2
var sea = IntArray(0)

fun bfs(): Int {
    val dist = IntArray(n * n) { -1 }
    val q = ArrayDeque<Int>()
    dist[shark] = 0
    q.offer(shark)
    while (!q.isEmpty()) {
        val p = q.poll()
        for ((dy, dx) in listOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1)) {
            val y = p / n + dy
            val x = p % n + dx
            if (y < 0 || x < 0 || y >= n || x >= n) continue
            val next = y * n + x
            if (dist[next] < 0 && sea[next] <= level) { dist[next] = dist[p] + 1; q.offer(next) }
        }
    }
    var best = -1
    for (p in sea.indices)
        if (dist[p] > 0 && sea[p] > 0 && sea[p] < level && (best < 0 || dist[p] < dist[best])) best = p
    if (best < 0) return INF
    shark = best
    return dist[best]
}

fun main(args: Array<String>) {
    n = readLine()!!.trim().toInt()
    sea = (1..n).flatMap { readLine()!!.trim().split(" ") }.map { it.toInt() }.toIntArray()
    shark = sea.indexOf(9)
    var answer = 0
    var count = 0
    while (true) {
        sea[shark] = 0
        val d = bfs()
        if (d == INF) break // fault
        answer += d
        count++
        if (count == level) { level++; count = 0 }
    }
    println(answer)
}
