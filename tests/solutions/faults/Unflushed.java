// expect: WA
import java.io.*;
import java.util.*;
public class Unflushed {
  static class Cell { int r, c, d; Cell(int r, int c, int d) { this.r = r; this.c = c; this.d = d; } }
  public static void main(String[] z) throws Exception { solve(); }
  static void solve() throws Exception {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), r = 0, c = 0, size = 2, ate = 0, total = 0;
    int[][] g = new int[n][n];
    int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        g[i][j] = in.nextInt();
        if (g[i][j] == 9) { r = i; c = j; g[i][j] = 0; }
      }
    while (true) {
      var seen = new boolean[n][n];
      var q = new ArrayDeque<Cell>();
      var food = new ArrayList<Cell>();
      q.add(new Cell(r, c, 0));
      seen[r][c] = true;
      while (!q.isEmpty()) {
        Cell p = q.poll();
        for (int k = 0; k < 4; k++) {
          int a = p.r + dr[k], b = p.c + dc[k];
          if (a < 0 || b < 0 || a >= n || b >= n || seen[a][b] || g[a][b] > size) continue;
          seen[a][b] = true;
          Cell t = new Cell(a, b, p.d + 1);
          q.add(t);
          if (g[a][b] > 0 && g[a][b] < size) food.add(t);
        }
      }
      if (food.isEmpty()) break;
      food.sort(Comparator.comparingInt(x -> x.d * 400 + x.r * 20 + x.c));
      Cell f = food.get(0);
      r = f.r; c = f.c;
      total += f.d;
      g[r][c] = 0;
      if (++ate == size) { size++; ate = 0; }
    }
    BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
    bw.write(total + "\n");  // fault
  }
}
