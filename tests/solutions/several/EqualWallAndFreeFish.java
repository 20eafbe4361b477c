// expect: WA equal-blocks unreachable-is-free
// Cannot pass fish of its own size, and a fish that the search never reached keeps distance 0.
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class EqualWallAndFreeFish {
    static final int[] DX = {1, -1, 0, 0};
    static final int[] DY = {0, 0, 1, -1};

    static int[][] distances(int[][] arr, int x, int y, int size) {
        int n = arr.length;
        int[][] dist = new int[n][n];
        boolean[][] check = new boolean[n][n];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {x, y});
        check[x][y] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int i = 0; i < 4; i++) {
                int nx = cur[0] + DX[i];
                int ny = cur[1] + DY[i];
                if (nx >= 0 && ny >= 0 && nx < n && ny < n && !check[nx][ny] && arr[nx][ny] < size) {
                    check[nx][ny] = true;
                    dist[nx][ny] = dist[cur[0]][cur[1]] + 1;
                    queue.offer(new int[] {nx, ny});
                }
            }
        }
        return dist;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), x = 0, y = 0;
        int[][] arr = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if ((arr[i][j] = in.nextInt()) == 9) {
                    x = i;
                    y = j;
                }
        int size = 2, ate = 0, result = 0;
        while (true) {
            arr[x][y] = 0;
            int[][] dist = distances(arr, x, y, size);
            int min = Integer.MAX_VALUE;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (arr[i][j] != 0 && arr[i][j] < size && dist[i][j] < min) {
                        min = dist[i][j];
                        x = i;
                        y = j;
                    }
            if (min == Integer.MAX_VALUE) break;
            result += min;
            if (++ate == size) {
                size++;
                ate = 0;
            }
        }
        System.out.println(result);
    }
}
