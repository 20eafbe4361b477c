// expect: TLE
import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        int[] shark = null;
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 9) shark = new int[] {i, j, 0};
            }
        }
        int size = 2, eat = 0, time = 0;
        while (N > 0) {
            map[shark[0]][shark[1]] = 0;
            int[] fish = find(shark[0], shark[1], size);
            if (fish == null) continue; // fault
            shark = fish;
            time += shark[2];
            if (++eat == size) {
                size++;
                eat = 0;
            }
        }
        System.out.println(time);
    }

    static int[] find(int r, int c, int size) {
        boolean[][] visited = new boolean[N][N];
        Deque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {r, c, 0});
        visited[r][c] = true;
        int[] best = null;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (best != null && p[2] > best[2]) break;
            int v = map[p[0]][p[1]];
            if (v != 0 && v < size) {
                if (best == null || p[0] < best[0] || (p[0] == best[0] && p[1] < best[1])) best = p;
            }
            for (int d = 0; d < 4; d++) {
                int nr = p[0] + dr[d], nc = p[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
                if (visited[nr][nc] || map[nr][nc] > size) continue;
                visited[nr][nc] = true;
                q.add(new int[] {nr, nc, p[2] + 1});
            }
        }
        return best;
    }
}
