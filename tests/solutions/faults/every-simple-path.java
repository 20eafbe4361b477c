// expect: TLE
// Finds the nearest fish by trying every simple path.
import java.util.Scanner;

class Main {
    static int n, size = 2, minD, minX, minY;
    static int[][] a;
    static boolean[][] used;

    static void dfs(int x, int y, int d) {
        if (x < 0 || y < 0 || x >= n || y >= n) return;
        if (used[x][y] || a[x][y] > size) return;
        if (a[x][y] != 0 && a[x][y] < size) {
            if (d < minD || d == minD && (x < minX || x == minX && y < minY)) {
                minD = d; minX = x; minY = y;
            }
            return;
        }
        used[x][y] = true;
        dfs(x - 1, y, d + 1);
        dfs(x, y - 1, d + 1);
        dfs(x, y + 1, d + 1);
        dfs(x + 1, y, d + 1);
        used[x][y] = false; // fault
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        a = new int[n][n];
        used = new boolean[n][n];
        int x = 0, y = 0, sum = 0, cnt = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                a[i][j] = sc.nextInt();
                if (a[i][j] == 9) { x = i; y = j; }
            }
        while (true) {
            a[x][y] = 0;
            minD = 987654321;
            dfs(x, y, 0);
            if (minD == 987654321) break;
            sum += minD; x = minX; y = minY;
            if (++cnt == size) { size++; cnt = 0; }
        }
        System.out.println(sum);
    }
}
