// expect: WA
// Counts a meal towards growth each time the best candidate is replaced.
import java.io.*;
import java.util.*;

class Main {
    static int N, r, c, size = 2, cnt, ans;
    static int[][] arr;
    static int[][] deltas = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};

    static boolean bfs() {
        boolean[][] v = new boolean[N][N];
        Deque<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {r, c, 0});
        v[r][c] = true;
        int[] best = null;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (best != null && p[2] > best[2]) break;
            int fish = arr[p[0]][p[1]];
            if (fish != 0 && fish < size && (best == null || p[0] * N + p[1] < best[0] * N + best[1])) {
                best = p;
                cnt++; // fault
            }
            for (int[] d : deltas) {
                int nr = p[0] + d[0], nc = p[1] + d[1];
                if (nr >= 0 && nr < N && nc >= 0 && nc < N && !v[nr][nc] && arr[nr][nc] <= size) {
                    v[nr][nc] = true;
                    q.offer(new int[] {nr, nc, p[2] + 1});
                }
            }
        }
        if (best == null) return false;
        r = best[0];
        c = best[1];
        ans += best[2];
        if (cnt >= size) {
            size++;  // seen: size
            cnt = 0;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        arr = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                arr[i][j] = Integer.parseInt(st.nextToken());
                if (arr[i][j] == 9) { r = i; c = j; }
            }
        }
        do arr[r][c] = 0; while (bfs());
        System.out.println(ans);
    }
}
