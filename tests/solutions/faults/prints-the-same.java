// expect: WA
// Adds the trips to a parameter, so that it prints 0 on every board.
import java.util.*;

class Main {
    static int n, time;
    static int[][] tank;

    static void play(int pos, int size, int ate, int time) {
        tank[pos / n][pos % n] = 0;
        BitSet seen = new BitSet();
        seen.set(pos);
        TreeSet<Integer> ring = new TreeSet<>();
        ring.add(pos);
        for (int step = 0; !ring.isEmpty(); step++) {
            TreeSet<Integer> next = new TreeSet<>();
            for (int p : ring) {
                int r = p / n, c = p % n;
                if (tank[r][c] > 0 && tank[r][c] < size) {
                    time += step; // fault
                    if (ate + 1 == size) play(p, size + 1, 0, time);
                    else play(p, size, ate + 1, time);
                    return;
                }
                for (int[] t : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                    if (t[0] < 0 || t[1] < 0 || t[0] == n || t[1] == n) continue;
                    int id = t[0] * n + t[1];
                    if (!seen.get(id) && tank[t[0]][t[1]] <= size) { seen.set(id); next.add(id); }
                }
            }
            ring = next;
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        tank = new int[n][n];
        int start = 0;
        for (int i = 0; i < n * n; i++)
            if ((tank[i / n][i % n] = s.nextInt()) == 9) start = i;
        play(start, 2, 0, time);
        System.out.println(time);  // seen: output
    }
}
