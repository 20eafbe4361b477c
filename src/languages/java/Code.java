package babysharkhost;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method as javac left it, with its debugging tables. A position is the index of an instruction,
 * and does not change when probes are added.
 */
final class Code {
  private final List<AbstractInsnNode> instructions = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final BitSet lineStarts = new BitSet();
  private final Map<LabelNode, Integer> labels = new HashMap<>();
  private final List<LocalVariableNode> variables = new ArrayList<>();

  Code(MethodNode method) {
    if (method.localVariables != null) variables.addAll(method.localVariables);
    int line = 0;
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof LabelNode) {
        labels.put((LabelNode) node, size());
      } else if (node instanceof LineNumberNode) {
        line = ((LineNumberNode) node).line;
        lineStarts.set(size());
      } else if (node.getOpcode() >= 0) {
        instructions.add(node);
        lines.add(line);
      }
    }
  }

  int size() {
    return instructions.size();
  }

  AbstractInsnNode at(int position) {
    return instructions.get(position);
  }

  /** NOP outside the method. */
  int opcode(int position) {
    return position >= 0 && position < size() ? at(position).getOpcode() : Opcodes.NOP;
  }

  int line(int position) {
    return lines.get(position);
  }

  boolean startsLine(int position) {
    return lineStarts.get(position);
  }

  int position(LabelNode label) {
    return labels.get(label);
  }

  boolean isJump(int position) {
    return position >= 0 && position < size() && at(position) instanceof JumpInsnNode;
  }

  boolean isGoto(int position) {
    return opcode(position) == Opcodes.GOTO;
  }

  boolean isConditionalJump(int position) {
    return isJump(position) && !isGoto(position);
  }

  int target(int jump) {
    return position(((JumpInsnNode) at(jump)).label);
  }

  /**
   * Whether this is a goto that is a statement, and not the end of a block. The end of a block
   * starts a line only if variables go out of scope there.
   */
  boolean isJumpStatement(int position) {
    if (!isGoto(position)) return false;
    if (isConditionalJump(position - 1)) return true;
    for (LocalVariableNode variable : variables) {
      if (position(variable.end) == position) return false;
    }
    return startsLine(position);
  }

  /** The variable that an instruction reads or writes. Null for one of the compiler's own. */
  LocalVariableNode variable(int slot, int position) {
    for (LocalVariableNode variable : variables) {
      // A scope starts just after the first write.
      if (variable.index == slot && position(variable.start) <= position + 1
          && position < position(variable.end))
        return variable;
    }
    return null;
  }

  boolean hasVariable(String name) {
    for (LocalVariableNode variable : variables) {
      if (variable.name.equals(name)) return true;
    }
    return false;
  }
}
