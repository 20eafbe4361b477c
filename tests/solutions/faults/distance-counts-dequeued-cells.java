// expect: WA
// Raises the distance for each cell that leaves the queue, not for each ring.
import java.util.*;

class Main {
    static class Fish {
        int r, c, dist;
        Fish(int r, int c, int dist) { this.r = r; this.c = c; this.dist = dist; }
    }

    static final int[] DR = {-1, 0, 0, 1}, DC = {0, -1, 1, 0};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int N = scan.nextInt();
        int[][] space = new int[N + 2][N + 2];
        for (int[] line : space) Arrays.fill(line, 9999);
        Fish me = null;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++) {
                space[i][j] = scan.nextInt();
                if (space[i][j] == 9) me = new Fish(i, j, 0);
            }
        int body = 2, ate = 0, total = 0;
        for (;;) {
            space[me.r][me.c] = 0;
            Set<Integer> visit = new HashSet<>();
            Queue<Fish> que = new ArrayDeque<>();
            List<Fish> fishes = new ArrayList<>();
            que.add(new Fish(me.r, me.c, 0));
            visit.add(me.r * 100 + me.c);
            int move = 0;
            while (!que.isEmpty()) {
                Fish f = que.remove();
                move++; // fault
                for (int i = 0; i < 4; i++) {
                    Fish g = new Fish(f.r + DR[i], f.c + DC[i], move);
                    if (space[g.r][g.c] > body || !visit.add(g.r * 100 + g.c)) continue;
                    que.add(g);
                    if (space[g.r][g.c] > 0 && space[g.r][g.c] < body) fishes.add(g);
                }
            }
            if (fishes.size() == 0) break;
            fishes.sort(Comparator.<Fish>comparingInt(f -> f.dist)
                    .thenComparingInt(f -> f.r).thenComparingInt(f -> f.c));
            me = fishes.get(0);
            total += me.dist;  // seen: clock
            ate += 1;
            if (ate == body) { body += 1; ate = 0; }
        }
        System.out.println(total);
    }
}
