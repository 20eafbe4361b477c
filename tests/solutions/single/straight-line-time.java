// expect: WA straight-line-time
// Finds the right fish, but adds the row plus column difference to the clock.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Main {
    static int n, size = 2;
    static int[][] sea;

    static int nearest(int start) {
        boolean[] visit = new boolean[n * n];
        int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        List<Integer> now = new ArrayList<>();
        now.add(start);
        visit[start] = true;
        while (!now.isEmpty()) {
            List<Integer> next = new ArrayList<>();
            int found = -1;
            for (int p : now) {
                for (int[] d : delta) {
                    int y = p / n + d[0], x = p % n + d[1], id = y * n + x;
                    if (y < 0 || x < 0 || y >= n || x >= n || visit[id] || sea[y][x] > size) continue;
                    visit[id] = true;
                    next.add(id);
                    if (sea[y][x] > 0 && sea[y][x] < size && (found < 0 || id < found)) found = id;
                }
            }
            if (found >= 0) return found;
            now = next;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        sea = new int[n][n];
        int shark = 0;
        for (int i = 0; i < n * n; i++) {
            int v = sc.nextInt();
            if (v == 9) shark = i;
            else sea[i / n][i % n] = v;
        }
        int answer = 0, count = 0, fish;
        while ((fish = nearest(shark)) != -1) {
            // 이동한 거리만큼 시간 증가
            answer += Math.abs(fish / n - shark / n) + Math.abs(fish % n - shark % n);
            shark = fish;
            sea[fish / n][fish % n] = 0;
            if (++count == size) {
                count = 0;
                size++;
            }
        }
        System.out.println(answer);
    }
}
