import java.util.*;

public class Heap {
  static class Fish {
    int row, col, moves;

    Fish(int moves, int row, int col) {
      this.moves = moves;
      this.row = row;
      this.col = col;
    }
  }

  static final int[] DY = {1, 0, 0, -1}, DX = {0, 1, -1, 0};
  static int size = 2;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), y = 0, x = 0, eaten = 0, time = 0;
    int[][] sea = new int[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sea[i][j] = in.nextInt();
        if (sea[i][j] == 9) {
          y = i;
          x = j;
          sea[i][j] = 0;
        }
      }
    }
    while (true) {
      PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
      List<Fish> prey = new ArrayList<>();
      boolean[][] seen = new boolean[n][n];
      heap.add(new int[] {0, y, x});
      seen[y][x] = true;
      while (!heap.isEmpty()) {
        int[] cur = heap.poll();
        boolean isStart = cur[0] == 0;
        String queued = "";
        for (int[] item : heap) queued += "(" + item[1] + "," + item[2] + ")";
        System.out.println("@queue=" + queued + "|cur=" + Arrays.toString(cur) + "|isStart="
            + isStart + "|size=" + size + "|ny=|k=");
        for (int k = 0; k < 4; k++) {
          int ny = cur[1] + DY[k], nx = cur[2] + DX[k];
          if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx] || sea[ny][nx] > size) continue;
          seen[ny][nx] = true;
          heap.add(new int[] {cur[0] + 1, ny, nx});
          if (sea[ny][nx] != 0 && sea[ny][nx] < size) prey.add(new Fish(cur[0] + 1, ny, nx));
        }
      }
      prey.sort(
          (a, b) -> a.moves != b.moves ? a.moves - b.moves : (a.row - b.row) * n + a.col - b.col);
      String kept = "", marked = "";
      for (Fish fish : prey) kept += "(" + fish.row + "," + fish.col + ")";
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) marked += seen[i][j] ? "(" + i + "," + j + ")" : "";
      }
      System.out.println("@candidate=" + kept + "|@mark=" + marked + "|cur=");
      if (prey.isEmpty()) break;
      Fish meal = prey.get(0);
      y = meal.row;
      x = meal.col;
      sea[y][x] = 0;
      time += meal.moves;
      if (++eaten == size) {
        size++;
        eaten = 0;
      }
      System.out.println("meal=Fish(row=" + y + ", col=" + x + ", moves=" + meal.moves + ")");
    }
    System.out.println(time);
  }
}
