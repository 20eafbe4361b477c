// expect: WA tie-left-before-top
// Scans the board with <=, so that the last of the nearest fish wins.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), sx = 0, sy = 0;
        int[][] map = new int[n][n];
        int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if ((map[i][j] = sc.nextInt()) == 9) { sx = i; sy = j; }
        int size = 2, eat = 0, time = 0;
        while (true) {
            map[sx][sy] = 0;
            int[][] dist = new int[n][n];
            for (int[] row : dist) Arrays.fill(row, -1);
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {sx, sy});
            dist[sx][sy] = 0;
            while (!q.isEmpty()) {
                int[] cur = q.poll();
                for (int d = 0; d < 4; d++) {
                    int nx = cur[0] + dx[d], ny = cur[1] + dy[d];
                    if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
                    if (dist[nx][ny] != -1 || map[nx][ny] > size) continue;
                    dist[nx][ny] = dist[cur[0]][cur[1]] + 1;
                    q.add(new int[] {nx, ny});
                }
            }
            int min = Integer.MAX_VALUE;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) {
                    if (dist[i][j] == -1 || map[i][j] == 0 || map[i][j] >= size) continue;
                    if (dist[i][j] <= min) { // fault
                        min = dist[i][j]; sx = i; sy = j;  // seen: fish
                    }
                }
            if (min == Integer.MAX_VALUE) break;
            time += min;
            if (++eat == size) { size++; eat = 0; }
        }
        System.out.println(time);
    }
}
