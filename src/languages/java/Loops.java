package babysharkhost;

import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A method's loops, found from its backward jumps. Two loops that start together count as one. */
final class Loops {
  static final class Loop {
    final int head;
    int last;
    Site round;

    Loop(int head) {
      this.head = head;
    }

    boolean contains(int position) {
      return head <= position && position <= last;
    }
  }

  private final Code code;
  private final TreeMap<Integer, Loop> byHead = new TreeMap<>();

  Loops(Code code) {
    this.code = code;
    for (int jump = 0; jump < code.size(); jump++) {
      if (!code.isJump(jump) || code.target(jump) > jump) continue;
      int head = code.target(jump);
      if (!byHead.containsKey(head)) byHead.put(head, new Loop(head));
      // A last statement `if (done) break;` jumps back, and has its break after that.
      boolean breakFollows = code.isConditionalJump(jump) && code.isGoto(jump + 1);
      byHead.get(head).last = breakFollows ? jump + 1 : jump;
    }
    // A loop that ends with another may jump back only from the other's condition.
    for (Loop outer : byHead.values()) {
      for (Loop inner : byHead.values()) {
        if (outer.contains(inner.head)) outer.last = Math.max(outer.last, inner.last);
      }
    }
  }

  /** Null if there is none. */
  Loop startingAt(int position) {
    return byHead.get(position);
  }

  /** The innermost, or null. */
  Loop around(int position) {
    return around(position, position);
  }

  /** The next loop outwards, or null. */
  Loop outside(Loop inner) {
    return around(inner.head - 1, inner.head);
  }

  private Loop around(int first, int last) {
    Loop innermost = null;
    for (Loop loop : byHead.values()) {
      if (loop.contains(first) && loop.contains(last)) innermost = loop;
    }
    return innermost;
  }

  /** "for" or "while". */
  String keyword(Loop loop) {
    AbstractInsnNode second = code.at(Math.min(loop.head + 1, loop.last));
    boolean iterates =
        second instanceof MethodInsnNode && ((MethodInsnNode) second).name.equals("hasNext");
    boolean isOneLine = code.line(loop.last) == code.line(loop.head);
    boolean updates = isOneLine && code.opcode(loop.last - 1) == Opcodes.IINC;
    return iterates || updates || update(loop) != loop.head ? "for" : "while";
  }

  /** "break" or "continue" for a goto that is one, and otherwise null. */
  String jumpKeyword(int position) {
    Loop loop = around(position);
    if (loop == null) return null;
    int target = code.target(position);
    if (!loop.contains(target)) return "break";
    boolean startsNextRound = target == loop.head || target == update(loop);
    boolean isStatement = position != loop.last && code.isJumpStatement(position);
    return startsNextRound && isStatement ? "continue" : null;
  }

  /**
   * Where a for loop's update starts, which is after the body but on the head's line; or the head.
   */
  private int update(Loop loop) {
    int start = loop.last;
    while (start > loop.head && !code.startsLine(start)) start--;
    return code.line(start) <= code.line(loop.head) ? start : loop.head;
  }
}
