package babysharkhost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Groups a method's tests into the conditions that the learner wrote. That gives each comparison
 * its operator, and each position its guard.
 */
final class Conditions {
  /** In the order of the opcodes IFEQ to IFLE, where each stands beside its negation. */
  static final List<String> OPERATORS = Arrays.asList("==", "!=", "<", ">=", ">", "<=");

  private final Code code;
  private final Loops loops;
  private final List<List<Site>> conditions = new ArrayList<>();
  private boolean inCondition;
  private int lastLine = Integer.MAX_VALUE;

  // By position:
  private final Site[] guards;
  private final Site[] jumps;

  Conditions(Code code, Loops loops) {
    this.code = code;
    this.loops = loops;
    guards = new Site[code.size()];
    jumps = new Site[code.size()];
  }

  /** Takes tests in order. A comparison in one is still named for when its instruction jumps. */
  void addTest(Site test) {
    if (!inCondition) {
      conditions.add(new ArrayList<Site>());
      lastLine = test.line;
    }
    conditions.get(conditions.size() - 1).add(test);
    inCondition = true;
  }

  /** The test of one case of a switch, whose statements are from `start` up to `end`. */
  void addCase(Site test, int start, int end) {
    lastLine = test.line;
    if (start < end) Arrays.fill(guards, start, end, test);
  }

  void addJump(Site jump) {
    jumps[jump.position] = jump;
  }

  /** The next test is not part of the same condition as the last. */
  void endCondition() {
    inCondition = false;
  }

  /** The line on which the latest condition starts. */
  int lastLine() {
    return lastLine;
  }

  /** Call it once, after the last test. */
  void resolve() {
    for (List<Site> tests : conditions) {
      restoreOperators(tests);
      guardBranches(tests.get(tests.size() - 1));
    }
  }

  Site guard(int position) {
    return guards[position];
  }

  /**
   * The last test jumps when it is false, unless it ends a do-while. Each test before it is told by
   * where it jumps: in `a && b`, to where b does; in `a || b`, to where b falls through.
   */
  private void restoreOperators(List<Site> tests) {
    int last = tests.get(tests.size() - 1).position;
    Loops.Loop loop = loops.around(last);
    boolean[] jumpsIfTrue = new boolean[tests.size()];
    jumpsIfTrue[tests.size() - 1] = loop != null && loop.last == last;
    for (int i = tests.size() - 2; i >= 0; i--) {
      int target = code.target(tests.get(i).position);
      for (int j = i + 1; j < tests.size(); j++) {
        int later = tests.get(j).position;
        if (target == code.target(later)) {
          jumpsIfTrue[i] = jumpsIfTrue[j];
        } else if (target == later + 1) {
          jumpsIfTrue[i] = !jumpsIfTrue[j];
        } else if (code.isGoto(later + 1) && target == code.target(later + 1)) {
          jumpsIfTrue[i] = !jumpsIfTrue[j]; // javac goes straight to where a goto would lead.
          tests.get(i).mergedJump = jumps[later + 1];
        }
      }
    }
    for (int i = 0; i < tests.size(); i++) {
      Site test = tests.get(i);
      test.firstTest = tests.get(0);
      Site comparison = test.operands[0];
      boolean isComparison = comparison != null && comparison.kind == Site.COMPARE;
      if (!isComparison && jumpsIfTrue[i] != test.jumpsWhen) test.name = "not";
      if (jumpsIfTrue[i] || !isComparison) continue;
      String negation = OPERATORS.get(OPERATORS.indexOf(comparison.name) ^ 1);
      comparison.text = test.text = Text.withOperator(comparison, negation);
      comparison.name = negation;
      test.jumpsWhen = false;
    }
  }

  private void guardBranches(Site test) {
    int elseStart = guardUpTo(test.position + 1, code.target(test.position), test);
    int exit = elseStart - 1;
    if (elseStart != code.target(test.position) || !code.isGoto(exit) || jumps[exit] != null)
      return;
    Loops.Loop loop = loops.around(exit);
    boolean endsLoop = loop != null && loop.last == exit;
    if (!endsLoop && !code.isJumpStatement(exit)) guardUpTo(elseStart, code.target(exit), test);
  }

  /**
   * Gives a branch its guard, and returns where it ends. That is at `target`, unless javac has sent
   * the jump on from there, out of the branch or the loop that the test itself is in.
   */
  private int guardUpTo(int start, int target, Site test) {
    Loops.Loop loop = loops.around(test.position);
    int limit = loop == null ? code.size() : loop.last + 1;
    if (target >= start) limit = Math.min(limit, target);
    Site outer = guards[test.position];
    int end = start;
    while (end < limit && guards[end] == outer) guards[end++] = test;
    return end;
  }
}
