// expect: WA tie-by-search-order equal-is-food stops-at-time-cap
// Eats the first fish it meets (up, right, down, left), equal ones too, and gives up at N*N seconds.
package boj.simulation;

import java.io.*;
import java.util.ArrayDeque;

class Point {
    final int row, col, time;

    Point(int row, int col, int time) {
        this.row = row;
        this.col = col;
        this.time = time;
    }
}

public class FirstFoundEqualFoodTimeCap {
    static int N, size = 2;
    static int[][] space;
    static int[][] dirs = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // 시계 방향

    static Point bfs(Point start) {
        boolean[][] v = new boolean[N][N];
        ArrayDeque<Point> dq = new ArrayDeque<>();
        v[start.row][start.col] = true;
        for (Point p = start; p != null; p = dq.pollFirst()) {
            if (space[p.row][p.col] != 0) return p;
            for (int[] d : dirs) {
                int r = p.row + d[0], c = p.col + d[1];
                if (r < 0 || r >= N || c < 0 || c >= N || v[r][c] || space[r][c] > size) continue;
                v[r][c] = true;
                dq.addLast(new Point(r, c, p.time + 1));
            }
        }
        return null;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        space = new int[N][N];
        Point shark = null;
        for (int r = 0; r < N; r++) {
            String[] parts = br.readLine().split(" ");
            for (int c = 0; c < N; c++) {
                if (parts[c].equals("9")) shark = new Point(r, c, 0);
                else space[r][c] = Integer.parseInt(parts[c]);
            }
        }
        int count = 0;
        while (shark.time < N * N) {
            Point fish = bfs(shark);
            if (fish == null) break;
            space[fish.row][fish.col] = 0;
            shark = fish;
            if (++count == size) {
                size++;
                count = 0;
            }
        }
        System.out.println(shark.time);
    }
}
