// expect: AC
import java.util.PriorityQueue

class Spot(val r: Int, val c: Int, val d: Int) : Comparable<Spot> {
    override fun compareTo(other: Spot): Int =
        if (d != other.d) d - other.d else if (r != other.r) r - other.r else c - other.c
}

val dr = intArrayOf(1, -1, 0, 0)
val dc = intArrayOf(0, 0, 1, -1)

fun nextMeal(map: Array<IntArray>, from: Spot, size: Int): Spot? {
    val n = map.size
    val visited = Array(n) { BooleanArray(n) }
    val pq = PriorityQueue<Spot>()
    pq.add(from)
    visited[from.r][from.c] = true
    while (pq.isNotEmpty()) {
        val now = pq.poll()
        if (map[now.r][now.c] in 1 until size) return now
        for (i in 0..3) {
            val r = now.r + dr[i]
            val c = now.c + dc[i]
            if (r !in 0 until n || c !in 0 until n || visited[r][c] || map[r][c] > size) continue
            visited[r][c] = true
            pq.add(Spot(r, c, now.d + 1))
        }
    }
    return null
}

fun main() {
    val n = readLine()!!.trim().toInt()
    val map = Array(n) { readLine()!!.trim().split(" ").map { s -> s.toInt() }.toIntArray() }
    val row = map.indexOfFirst { 9 in it }
    var shark = Spot(row, map[row].indexOf(9), 0)
    var size = 2
    var count = 0
    while (true) {
        map[shark.r][shark.c] = 0
        shark = nextMeal(map, shark, size) ?: break
        count++
        if (count == size) {
            size++
            count = 0
        }
    }
    println(shark.d)
}
