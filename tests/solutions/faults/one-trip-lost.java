// expect: WA small-infinity
// Gives an unreached fish the distance 137, and so skips a fish that is exactly 137 away.
import java.util.*;

class Main {
    static final int INF = 137;  // fault

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n][n];
        List<int[]> fishList = new ArrayList<>();
        int[] shark = null;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                int v = sc.nextInt();
                if (v == 9) shark = new int[] {i, j};
                else if (v > 0) { map[i][j] = v; fishList.add(new int[] {i, j}); }
            }
        int size = 2, eat = 0, answer = 0;
        while (true) {
            int[][] dist = new int[n][n];
            boolean[][] visited = new boolean[n][n];
            for (int[] row : dist) Arrays.fill(row, INF);
            Queue<int[]> q = new LinkedList<>();
            q.add(shark);
            dist[shark[0]][shark[1]] = 0;
            visited[shark[0]][shark[1]] = true;
            while (!q.isEmpty()) {
                int[] p = q.poll();
                for (int[] d : new int[][] {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                    int x = p[0] + d[0], y = p[1] + d[1];
                    if (x < 0 || y < 0 || x >= n || y >= n || visited[x][y] || map[x][y] > size) continue;
                    visited[x][y] = true;
                    dist[x][y] = dist[p[0]][p[1]] + 1;
                    q.add(new int[] {x, y});
                }
            }
            int[] target = null;
            for (int[] f : fishList) {
                if (map[f[0]][f[1]] >= size) continue;
                if (dist[f[0]][f[1]] == INF) continue; // fault
                if (target == null || dist[f[0]][f[1]] < dist[target[0]][target[1]]) target = f;
            }
            if (target == null) break;  // seen: stops-early
            fishList.remove(target);
            shark = target;
            map[shark[0]][shark[1]] = 0;
            answer += dist[shark[0]][shark[1]];
            if (++eat == size) { size++; eat = 0; }
        }
        System.out.println(answer);
    }
}
