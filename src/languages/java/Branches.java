package babysharkhost;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Instruments the jumps of one method, and the places that they lead to. */
final class Branches implements Opcodes {
  private final Code code;
  private final Sites sites;
  private final OperandStack stack;
  private final Probes probes;
  private final Loops loops;
  private final Conditions conditions;
  /** What an LCMP, FCMP or DCMP has compared, for the jump after it. Otherwise null. */
  private Operand[] widePair;

  Branches(Code code, Sites sites, OperandStack stack, Probes probes) {
    this.code = code;
    this.sites = sites;
    this.stack = stack;
    this.probes = probes;
    loops = new Loops(code);
    conditions = new Conditions(code, loops);
  }

  /** Call it before each instruction. */
  void arriveAt(int position) {
    List<Operand> options = stack.arriveAt(position);
    if (options.size() > 1) choose(options.toArray(new Operand[0]));
    // Within a condition, the stack is empty only after a test. Two ifs on a line pass for an &&.
    boolean startsStatement = code.startsLine(position) || !code.isConditionalJump(position - 1);
    if (stack.isEmpty() && startsStatement) conditions.endCondition();
    Loops.Loop loop = loops.startingAt(position);
    if (loop == null) return;
    conditions.endCondition();
    loop.round = sites.add(Site.ROUND, loops.keyword(loop), null);
    probes.event(loop.round);
  }

  /** Call it after the last instruction. */
  void finish() {
    conditions.resolve();
    sites.place(loops, conditions);
  }

  void jump(int position) {
    String keyword = loops.jumpKeyword(position);
    if (keyword != null) {
      Site jump = sites.add(Site.JUMP, keyword, keyword);
      conditions.addJump(jump);
      probes.event(jump);
    }
    conditions.endCondition();
    stack.branchTo(code.target(position));
    stack.endBlock();
  }

  void compareWide() {
    widePair = stack.pop(2);
    stack.push(sites.untraced(Type.INT_TYPE));
  }

  void conditionalJump(int opcode, int position) {
    Operand top = stack.pop();
    Site test;
    if (opcode == IFNULL || opcode == IFNONNULL) {
      test = comparison(top, operator(opcode - IFNULL), sites.constant(null, top.type));
      probes.compareWithNull(test);
    } else if (opcode >= IF_ICMPEQ) {
      test = comparison(stack.pop(), operator(opcode - IF_ICMPEQ), top);
      probes.compareTopTwo(test, opcode >= IF_ACMPEQ);
    } else if (widePair != null) {
      test = comparison(widePair[0], operator(opcode - IFEQ), widePair[1]);
      probes.compareWith(test, 0);
      widePair = null;
    } else if (top.isBoolean() && opcode <= IFNE) {
      test = sites.add(Site.TEST, "-", Text.of(top.site), top);
      test.jumpsWhen = opcode == IFNE;
      probes.test(test);
    } else {
      test = comparison(top, operator(opcode - IFEQ), sites.constant(0, Type.INT_TYPE));
      probes.compareWith(test, 0);
    }
    conditions.addTest(test);
    stack.branchTo(code.target(position));
  }

  void tableSwitch(TableSwitchInsnNode table) {
    List<Integer> keys = new ArrayList<>();
    for (int i = 0; i < table.labels.size(); i++) keys.add(table.min + i);
    switchOn(keys, table.labels, table.dflt);
  }

  void lookupSwitch(LookupSwitchInsnNode table) {
    switchOn(table.keys, table.labels, table.dflt);
  }

  /** Is reported as a test of every case. */
  private void switchOn(List<Integer> keys, List<LabelNode> labels, LabelNode otherwise) {
    Operand value = stack.pop();
    for (int i = 0; i < keys.size(); i++) {
      if (labels.get(i) == otherwise) continue;
      Site test = comparison(value, "==", sites.constant(keys.get(i), Type.INT_TYPE));
      probes.compareWith(test, keys.get(i));
      int start = code.position(labels.get(i));
      int end = code.position(otherwise);
      for (LabelNode label : labels) {
        if (code.position(label) > start) end = Math.min(end, code.position(label));
      }
      conditions.addCase(test, start, end);
      stack.branchTo(start);
    }
    stack.branchTo(code.position(otherwise));
    stack.endBlock();
  }

  /** Returns the test of it. */
  private Site comparison(Operand left, String operator, Operand right) {
    String text = Text.binary(left.site, operator, right.site);
    Operand outcome =
        sites.expression(Site.COMPARE, Type.BOOLEAN_TYPE, operator, text, left, right);
    Site test = sites.add(Site.TEST, "-", text, outcome);
    test.jumpsWhen = true;
    return test;
  }

  /** The opcodes of each family of jumps come in the same order. */
  private static String operator(int offset) {
    return Conditions.OPERATORS.get(offset % Conditions.OPERATORS.size());
  }

  private void choose(Operand[] options) {
    boolean isBoolean = true;
    for (Operand option : options) {
      String text = Text.of(option.site);
      boolean isBit = option.type.getSort() == Type.INT && ("0".equals(text) || "1".equals(text));
      isBoolean &= option.isBoolean() || isBit;
    }
    Type type = stack.pop().type;
    if (isBoolean) type = Type.BOOLEAN_TYPE;
    Operand choice = sites.expression(Site.CHOICE, type, "-", null, options);
    choice.site.line = Math.min(choice.line, conditions.lastLine());
    probes.value(choice.site, choice.type);
    stack.push(new Operand(choice.site, choice.type, choice.site.line));
  }
}
