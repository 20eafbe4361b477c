// expect: WA tie-by-straight-line
// Settles equal true distances by row plus column difference first.
import java.util.*;

class Main {
    static int n, sr, sc, size = 2;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    static int gap(int[] f) {
        return Math.abs(f[0] - sr) + Math.abs(f[1] - sc);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] map = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                map[i][j] = in.nextInt();
                if (map[i][j] == 9) { sr = i; sc = j; }
            }
        int res = 0, cnt = 0;
        while (true) {
            map[sr][sc] = 0;
            PriorityQueue<int[]> feed = new PriorityQueue<>((o1, o2) -> {
                if (o1[2] != o2[2]) return o1[2] - o2[2];
                if (gap(o1) != gap(o2)) return gap(o1) - gap(o2); // fault
                if (o1[0] != o2[0]) return o1[0] - o2[0];
                return o1[1] - o2[1];
            });
            boolean[][] visit = new boolean[n][n];
            Queue<int[]> q = new ArrayDeque<>();
            q.add(new int[] {sr, sc, 0});
            visit[sr][sc] = true;
            while (!q.isEmpty()) {
                int[] t = q.poll();
                if (map[t[0]][t[1]] > 0 && map[t[0]][t[1]] < size) feed.add(t);
                for (int d = 0; d < 4; d++) {
                    int r = t[0] + dr[d], c = t[1] + dc[d];
                    if (r < 0 || c < 0 || r >= n || c >= n || visit[r][c] || map[r][c] > size) continue;
                    visit[r][c] = true;
                    q.add(new int[] {r, c, t[2] + 1});
                }
            }
            if (feed.isEmpty()) break;
            int[] f = feed.peek();  // seen: fish
            sr = f[0]; sc = f[1]; res += f[2];
            if (++cnt == size) { cnt = 0; size++; }
        }
        System.out.println(res);
    }
}
