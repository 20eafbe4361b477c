// expect: WA
// Tests the row with > 0, so that the search never enters the top row.
import java.io.*;
import java.util.*;

class BOJ16236 {
    static int n;

    static boolean isIn(int r, int c) {
        return r > 0 && r < n && c >= 0 && c < n; // fault
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
        st.nextToken();
        n = (int) st.nval;
        int[][] sea = new int[n][n];
        int[] shark = null;
        for (int i = 0; i < n * n; i++) {
            st.nextToken();
            if (st.nval == 9) shark = new int[] {0, i / n, i % n};
            else sea[i / n][i % n] = (int) st.nval;
        }
        int[] dir = {0, 1, 0, -1, 0};
        int level = 2, need = 2;
        while (true) {
            boolean[][] seen = new boolean[n][n];
            List<int[]> q = new ArrayList<>(), food = new ArrayList<>();
            q.add(shark);
            seen[shark[1]][shark[2]] = true;
            for (int head = 0; head < q.size(); head++) {
                int[] cur = q.get(head);
                for (int d = 0; d < 4; d++) {
                    int r = cur[1] + dir[d], c = cur[2] + dir[d + 1];
                    if (!isIn(r, c) || seen[r][c] || sea[r][c] > level) continue;
                    seen[r][c] = true;
                    int[] next = {cur[0] + 1, r, c};
                    q.add(next);
                    if (0 < sea[r][c] && sea[r][c] < level) food.add(next);
                }
            }
            if (food.isEmpty()) break;  // seen: stops-early
            shark = Collections.min(food, Arrays::compare);
            sea[shark[1]][shark[2]] = 0;
            if (--need == 0) need = ++level;
        }
        System.out.println(shark[0]);
    }
}
