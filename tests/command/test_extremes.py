"""Programs that are wrong only at the extremes of the largest board are not accepted."""
from harness import SOLUTIONS, Case, judge

TIGHT = (SOLUTIONS / "right/tight-bounds.c").read_text()
BOXED = """import java.util.*;
public class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), at = 0, size = 2, eaten = 0, total = 0;
    int[] sea = new int[n * n];
    for (int i = 0; i < n * n; i++) if ((sea[i] = in.nextInt()) == 9) sea[at = i] = 0;
    while (true) {
      Integer[] moves = new Integer[n * n];
      Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(at));
      int best = -1;
      for (moves[at] = 0; !queue.isEmpty(); ) {
        int p = queue.poll();
        if (sea[p] > 0 && sea[p] < size && (best < 0 || moves[p] == moves[best] && p < best))
          best = p;
        for (int q : new int[] {p - n, p % n > 0 ? p - 1 : -1, p % n < n - 1 ? p + 1 : -1, p + n}) {
          if (q < 0 || q >= n * n || moves[q] != null || sea[q] > size) continue;
          moves[q] = moves[p] + 1;
          queue.add(q);
        }
      }
      if (best < 0) break;
      total += moves[best];
      sea[at = best] = 0;
      if (++eaten == size) { size++; eaten = 0; }
    }
    System.out.println(total);
  }
}"""


class Extremes(Case):
    def test_a_bound_or_a_key_with_too_little_room(self):
        for edits in [
            {"RING = 128": "RING = 64"},
            {"total < 2000": "total < 1000"},
            {"search <= 400": "search <= 398"},
            {"if (keys[i] < best)": "if (KEY(keys[i]) < KEY(best))",
             "enum {": "#define KEY(k) (k / 400 * 400 + k % 400 / 20 * 19 + k % 20)\nenum {"},
        ]:
            source = TIGHT
            for old, new in edits.items():
                self.assertIn(old, source)
                source = source.replace(old, new)
            self.assertEqual(judge("--no-hints", self.write("a.c", source))["verdict"], "WA", edits)

    def test_javas_equality_of_boxed_distances(self):
        failure = judge("--no-hints", self.write("Main.java", BOXED))["counterexample"]
        self.assertGreater(failure["expected"], 127)
