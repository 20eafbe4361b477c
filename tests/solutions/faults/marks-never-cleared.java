// expect: WA
// Keeps the marks of one search for all the later ones.
import java.awt.Point;
import java.util.*;

class Main {
    static int N, sharkSize = 2, eatCount = 0, answer = 0;
    static int[][] map = new int[20][20];
    static boolean[][] visited = new boolean[20][20];
    static int[] dx = {0, -1, 1, 0}, dy = {-1, 0, 0, 1};

    static Point bfs(Point start) {
        Queue<Point> queue = new LinkedList<>(); // fault
        queue.offer(start);  // fault
        visited[start.y][start.x] = true;
        for (int depth = 1; !queue.isEmpty(); depth++) {
            ArrayList<Point> list = new ArrayList<>();
            int len = queue.size();
            while (len-- > 0) {
                Point p = queue.poll();
                for (int i = 0; i < 4; i++) {
                    int x = p.x + dx[i], y = p.y + dy[i];
                    if (x < 0 || x >= N || y < 0 || y >= N) continue;
                    if (visited[y][x] || map[y][x] > sharkSize) continue;
                    visited[y][x] = true;
                    queue.offer(new Point(x, y));
                    if (map[y][x] != 0 && map[y][x] != sharkSize) list.add(new Point(x, y));
                }
            }
            if (!list.isEmpty()) {
                answer += depth;
                Collections.sort(list, (a, b) -> a.y == b.y ? a.x - b.x : a.y - b.y);
                return list.get(0);
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        Point shark = null;
        for (int y = 0; y < N; y++)
            for (int x = 0; x < N; x++) {
                map[y][x] = sc.nextInt();
                if (map[y][x] == 9) { shark = new Point(x, y); map[y][x] = 0; }
            }
        while ((shark = bfs(shark)) != null) {  // seen: stops-early
            map[shark.y][shark.x] = 0;  // fault
            eatCount++;
            if (eatCount == sharkSize) { sharkSize++; eatCount = 0; }
        }
        System.out.println(answer);
    }
}
