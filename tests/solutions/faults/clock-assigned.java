// expect: WA clock-overwritten
// Assigns each trip to the clock instead of adding it.
import java.util.*;

class Main {
    static class Node implements Comparable<Node> {
        int y, x, d;
        Node(int y, int x, int d) { this.y = y; this.x = x; this.d = d; }
        @Override
        public int compareTo(Node o) {
            if (d != o.d) return d - o.d;
            return y != o.y ? y - o.y : x - o.x;
        }
    }

    static int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n + 1][n + 1];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int v = in.nextInt();
                if (v == 9) pq.add(new Node(i, j, 0));
                else board[i][j] = v;
            }
        }
        int age = 2, eaten = 0, result = 0;
        boolean[][] check = new boolean[n + 1][n + 1];
        while (!pq.isEmpty()) {
            Node now = pq.poll();
            if (check[now.y][now.x]) continue;
            check[now.y][now.x] = true;
            if (board[now.y][now.x] > 0 && board[now.y][now.x] < age) {
                board[now.y][now.x] = 0;
                result = now.d; // fault; seen: clock
                eaten++;
                if (eaten == age) { age++; eaten = 0; }
                check = new boolean[n + 1][n + 1];
                pq.clear();
                pq.add(new Node(now.y, now.x, 0));
                continue;
            }
            for (int k = 0; k < 4; k++) {
                int y = now.y + dy[k], x = now.x + dx[k];
                if (y >= 1 && x >= 1 && y <= n && x <= n && board[y][x] <= age)
                    pq.add(new Node(y, x, now.d + 1));
            }
        }
        System.out.print(result);
    }
}
