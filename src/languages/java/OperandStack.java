package babysharkhost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/**
 * The operand stack, followed through a method from its first instruction to its last. One pass is
 * enough, as a round of a loop leaves the stack as it found it.
 */
final class OperandStack implements Opcodes {
  /** A long or a double fills two, as in the JVM. */
  private List<Operand> slots = new ArrayList<>();

  private boolean fallsThrough = true;
  /** The stacks that jumps bring to each position. */
  private final Map<Integer, List<List<Operand>>> arrivals = new HashMap<>();

  boolean isEmpty() {
    return slots.isEmpty();
  }

  void push(Operand value) {
    for (int i = 0; i < value.type.getSize(); i++) slots.add(value);
  }

  Operand top() {
    return slots.get(slots.size() - 1);
  }

  Operand pop() {
    Operand value = top();
    topSlots(value.type.getSize()).clear();
    return value;
  }

  /** Deepest first. */
  Operand[] pop(int count) {
    Operand[] values = new Operand[count];
    for (int i = count - 1; i >= 0; i--) values[i] = pop();
    return values;
  }

  /** Takes an opcode from POP to SWAP. */
  void shuffle(int opcode) {
    if (opcode == POP || opcode == POP2) {
      topSlots(opcode == POP ? 1 : 2).clear();
    } else if (opcode == SWAP) {
      Collections.reverse(topSlots(2));
    } else {
      int copied = opcode < DUP2 ? 1 : 2;
      int passed = opcode - (opcode < DUP2 ? DUP : DUP2);
      slots.addAll(slots.size() - copied - passed, new ArrayList<>(topSlots(copied)));
    }
  }

  /** Notes that the stack, as it is now, may be taken to `target`. */
  void branchTo(int target) {
    if (!arrivals.containsKey(target)) arrivals.put(target, new ArrayList<List<Operand>>());
    arrivals.get(target).add(new ArrayList<>(slots));
  }

  /** Notes that a handler starts at a position. */
  void catchAt(int handler, Operand exception) {
    if (arrivals.containsKey(handler)) return;
    push(exception);
    branchTo(handler);
    pop();
  }

  /** The next instruction is reached only by a jump. */
  void endBlock() {
    fallsThrough = false;
    slots = new ArrayList<>();
  }

  /** Joins the paths to a position. Returns the different values that may be on top there. */
  List<Operand> arriveAt(int position) {
    List<Operand> tops = new ArrayList<>();
    if (arrivals.containsKey(position)) {
      if (fallsThrough) branchTo(position);
      for (List<Operand> arrival : arrivals.get(position)) {
        slots = arrival;
        if (!isEmpty() && !tops.contains(top())) tops.add(top());
      }
    }
    fallsThrough = true;
    return tops;
  }

  private List<Operand> topSlots(int count) {
    return slots.subList(slots.size() - count, slots.size());
  }
}
