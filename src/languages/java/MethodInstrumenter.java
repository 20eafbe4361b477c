package babysharkhost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Reads a method's instructions in order, and gives each its sites and probes. It simulates the
 * operand stack, so that a site can name its operands. Opcodes are taken by family, in the order of
 * JVMS 7.
 */
final class MethodInstrumenter implements Opcodes {
  private static final Type OBJECT = Type.getObjectType("java/lang/Object");
  /** Within a family such as ILOAD to ALOAD, or IALOAD to SALOAD. */
  private static final Type[] TYPES = {Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE,
      Type.DOUBLE_TYPE, OBJECT, Type.BOOLEAN_TYPE, Type.CHAR_TYPE, Type.SHORT_TYPE};
  /** ACONST_NULL to DCONST_1. */
  private static final Object[] CONSTANTS = {
      null, -1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d};
  /** IADD to DREM, four opcodes each. */
  private static final String[] ARITHMETIC = {"+", "-", "*", "/", "%"};
  /** ISHL to LXOR, two opcodes each. */
  private static final String[] BITWISE = {"<<", ">>", ">>>", "&", "|", "^"};
  /** The results of I2L to I2S. */
  private static final String CONVERSIONS = "JFDIFDIJDIJFBCS";
  /** T_BOOLEAN to T_LONG. */
  private static final String ARRAY_ELEMENTS = "ZCFDBSIJ";

  private final String className;
  private final MethodNode method;
  private final Code code;
  private final OperandStack stack = new OperandStack();
  private final Sites sites;
  private final Probes probes;
  private final Calls calls;
  private final Branches branches;
  private int position;

  MethodInstrumenter(String className, MethodNode method, Set<String> accessors) {
    this.className = className;
    this.method = method;
    code = new Code(method);
    sites = new Sites(code);
    probes = new Probes(method, code);
    calls = new Calls(className, method.name.equals("<init>"), accessors, sites, stack, probes);
    branches = new Branches(code, sites, stack, probes);
  }

  void instrument() {
    enter();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      stack.catchAt(code.position(block.handler), sites.untraced(OBJECT));
    }
    for (position = 0; position < code.size(); position++) {
      sites.moveTo(position);
      probes.moveBefore(position);
      branches.arriveAt(position);
      instrument(code.at(position));
    }
    branches.finish();
    probes.finish();
  }

  private void instrument(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode == NOP) return;
    if (opcode <= DCONST_1) constant(CONSTANTS[opcode - ACONST_NULL]);
    else if (opcode <= SIPUSH) constant(((IntInsnNode) node).operand);
    else if (opcode == LDC) constant(((LdcInsnNode) node).cst);
    else if (opcode <= ALOAD) readLocal(((VarInsnNode) node).var, TYPES[opcode - ILOAD]);
    else if (opcode <= SALOAD) loadItem(TYPES[opcode - IALOAD]);
    else if (opcode <= ASTORE) writeLocal(((VarInsnNode) node).var, TYPES[opcode - ISTORE]);
    else if (opcode <= SASTORE) storeItem();
    else if (opcode <= SWAP) stack.shuffle(opcode);
    else if (opcode <= DREM) binary(ARITHMETIC[(opcode - IADD) / 4], TYPES[(opcode - IADD) % 4]);
    else if (opcode <= DNEG) negate();
    else if (opcode <= LXOR) binary(BITWISE[(opcode - ISHL) / 2], TYPES[(opcode - ISHL) % 2]);
    else if (opcode == IINC) increment((IincInsnNode) node);
    else if (opcode <= I2S) cast(Type.getType(String.valueOf(CONVERSIONS.charAt(opcode - I2L))));
    else if (opcode <= DCMPG) branches.compareWide();
    else if (opcode == GOTO) branches.jump(position);
    else if (code.isConditionalJump(position)) branches.conditionalJump(opcode, position);
    else if (opcode == TABLESWITCH) branches.tableSwitch((TableSwitchInsnNode) node);
    else if (opcode == LOOKUPSWITCH) branches.lookupSwitch((LookupSwitchInsnNode) node);
    else if (opcode <= RETURN) leave(opcode != RETURN);
    else if (opcode <= PUTSTATIC) staticField((FieldInsnNode) node);
    else if (opcode <= PUTFIELD) field((FieldInsnNode) node);
    else if (opcode <= INVOKEINTERFACE) calls.invoke((MethodInsnNode) node, position);
    else if (opcode == INVOKEDYNAMIC) calls.invokeDynamic((InvokeDynamicInsnNode) node, position);
    else if (opcode == NEW) stack.push(sites.untraced(typeIn(node)));
    else if (opcode == ARRAYLENGTH) calls.arrayLength(position);
    else if (opcode == ATHROW) stack.endBlock();
    else if (opcode == CHECKCAST) cast(typeIn(node));
    else if (opcode == INSTANCEOF) instanceOf(typeIn(node));
    else if (opcode == MONITORENTER || opcode == MONITOREXIT) stack.pop();
    else newArray(node);
  }

  private void enter() {
    String name = method.name;
    if (name.equals("<init>")) name = Text.simpleName(className);
    if (name.startsWith("lambda$")) name = "lambda";
    probes.moveToStart();
    Site enter = sites.add(Site.ENTER, name, null);
    enter.code = code;
    probes.event(enter);
    List<Type> parameters = new ArrayList<>(Arrays.asList(Type.getArgumentTypes(method.desc)));
    int slot = 0;
    if (!calls.hasThis()) slot++;
    else if ((method.access & ACC_STATIC) == 0) parameters.add(0, OBJECT);
    for (Type type : parameters) {
      reportLocal(Site.PARAM, slot, type);
      slot += type.getSize();
    }
  }

  private void leave(boolean hasResult) {
    if (hasResult) {
      Operand result = stack.pop();
      String text = Text.as(Type.getReturnType(method.desc), result.site);
      Site site = sites.add(Site.LEAVE, "-", Text.join("return ", text), result);
      site.line = result.line;
      // With its value, as its operand is not reported in a loop that is being skipped.
      probes.value(site, result.type);
    } else {
      boolean isEnd = position == code.size() - 1;
      probes.event(sites.add(Site.LEAVE, isEnd ? "end" : "-", isEnd ? null : "return"));
    }
    stack.endBlock();
  }

  private void constant(Object value) {
    if (value instanceof Integer) stack.push(sites.constant(value, Type.INT_TYPE));
    else if (value instanceof Long) stack.push(sites.constant(value, Type.LONG_TYPE));
    else if (value instanceof Float) stack.push(sites.constant(value, Type.FLOAT_TYPE));
    else if (value instanceof Double) stack.push(sites.constant(value, Type.DOUBLE_TYPE));
    else if (value == null || value instanceof String) stack.push(sites.constant(value, OBJECT));
    else stack.push(sites.expression(Site.CONSTANT, OBJECT, "_", null));
  }

  /** A variable of the compiler's own is named for its slot, as "$3". */
  private String localName(int slot) {
    LocalVariableNode variable = code.variable(slot, position);
    return variable == null ? "$" + slot : variable.name;
  }

  private Operand local(int slot, Type family) {
    LocalVariableNode variable = code.variable(slot, position);
    String name = localName(slot);
    Type type = variable == null ? family : Type.getType(variable.desc);
    Operand read = sites.expression(Site.READ, type, name, Text.name(name));
    read.site.slot = slot;
    return read;
  }

  private void reportLocal(char kind, int slot, Type type, Operand... source) {
    Site site = sites.add(kind, localName(slot), Text.name(localName(slot)), source);
    site.slot = slot;
    probes.variable(site, type, slot);
  }

  private void readLocal(int slot, Type family) {
    if (slot == 0 && !calls.hasThis()) stack.push(sites.untraced(OBJECT));
    else push(local(slot, family));
  }

  private void writeLocal(int slot, Type family) {
    Operand source = stack.pop();
    probes.moveAfter(position);
    if (source.site != null) reportLocal(Site.WRITE, slot, family, source);
    else reportLocal(Site.WRITE, slot, family);
  }

  private void increment(IincInsnNode node) {
    Operand before = local(node.var, Type.INT_TYPE);
    probes.variable(before.site, Type.INT_TYPE, node.var);
    Operand step = sites.constant(Math.abs(node.incr), Type.INT_TYPE);
    Operand after = arithmetic(before, node.incr < 0 ? "-" : "+", step, Type.INT_TYPE);
    probes.moveAfter(position);
    probes.variable(after.site, Type.INT_TYPE, node.var);
    reportLocal(Site.WRITE, node.var, Type.INT_TYPE, after);
  }

  private void staticField(FieldInsnNode field) {
    String name = "::" + Text.simpleName(field.owner) + "." + field.name;
    String text = Text.staticMember(className, field.owner, Text.name(field.name));
    Type type = Type.getType(field.desc);
    Site site;
    if (field.getOpcode() == GETSTATIC) {
      push(sites.expression(Site.READ, type, name, text));
      site = stack.top().site;
    } else {
      site = sites.add(Site.WRITE, name, text, stack.pop());
      probes.moveAfter(position);
      probes.staticField(site, field);
    }
    if (!field.owner.startsWith("java/") && !field.name.contains("$")) site.descriptor = field.desc;
  }

  private void field(FieldInsnNode field) {
    if (field.getOpcode() == GETFIELD) {
      Operand owner = stack.pop();
      push(sites.expression(
          Site.LOAD, Type.getType(field.desc), field.name, fieldText(owner, field.name), owner));
      return;
    }
    Operand source = stack.pop();
    Operand owner = stack.pop();
    if (owner.site == null) return; // An inner class sets its hidden fields before it calls super.
    reportAfter(sites.add(Site.STORE, field.name, fieldText(owner, field.name), owner, source));
  }

  /** An inner class reaches its outer object through this$0, and a captured x through val$x. */
  private String fieldText(Operand owner, String name) {
    if (name.startsWith("this$")) return "this";
    if (name.startsWith("val$")) return name.substring("val$".length());
    boolean isBare = "this".equals(Text.of(owner.site)) && !code.hasVariable(name);
    return isBare ? Text.name(name) : Text.member(owner.site, Text.name(name));
  }

  private void loadItem(Type family) {
    Operand index = stack.pop();
    Operand array = stack.pop();
    push(sites.expression(
        Site.LOAD, itemType(array, family), "-", itemText(array, index), array, index));
  }

  private void storeItem() {
    Operand source = stack.pop();
    Operand index = stack.pop();
    Operand array = stack.pop();
    Site creation = array.site;
    boolean isInitializer =
        creation != null && creation.kind == Site.CALL && creation.name.equals("new");
    if (!isInitializer) {
      reportAfter(sites.add(Site.STORE, "-", itemText(array, index), array, index, source));
      return;
    }
    creation.text =
        Text.withItem(creation.text, array.type, Text.as(itemType(array, OBJECT), source.site));
    Site store = sites.add(Site.STORE, "-", null, array, index, source);
    store.line = source.line;
    reportAfter(store);
  }

  private static Type itemType(Operand array, Type family) {
    return array.type.getSort() == Type.ARRAY
        ? Type.getType(array.type.getDescriptor().substring(1))
        : family;
  }

  private static String itemText(Operand array, Operand index) {
    return Text.join(Text.of(array.site), "[", Text.of(index.site), "]");
  }

  private void newArray(AbstractInsnNode node) {
    if (node instanceof MultiANewArrayInsnNode) {
      MultiANewArrayInsnNode creation = (MultiANewArrayInsnNode) node;
      calls.newArray(Type.getType(creation.desc), creation.dims, position);
    } else if (node instanceof IntInsnNode) {
      char element = ARRAY_ELEMENTS.charAt(((IntInsnNode) node).operand - T_BOOLEAN);
      calls.newArray(Type.getType("[" + element), 1, position);
    } else {
      calls.newArray(Type.getType("[" + typeIn(node).getDescriptor()), 1, position);
    }
  }

  private void binary(String operator, Type type) {
    Operand right = stack.pop();
    Operand left = stack.pop();
    push(arithmetic(left, operator, right, left.isBoolean() ? left.type : type));
  }

  private Operand arithmetic(Operand left, String operator, Operand right, Type type) {
    return sites.expression(
        Site.ARITH, type, operator, Text.binary(left.site, operator, right.site), left, right);
  }

  private void negate() {
    Operand value = stack.pop();
    push(sites.expression(Site.ARITH, value.type, "neg", Text.negated(value.site), value));
  }

  private void instanceOf(Type type) {
    Operand value = stack.pop();
    String text =
        Text.join(Text.of(value.site), " instanceof ", Text.simpleName(type.getClassName()));
    push(sites.expression(Site.ARITH, Type.BOOLEAN_TYPE, "instanceof", text, value));
  }

  private void cast(Type type) {
    stack.push(stack.pop().as(type));
  }

  /** Reports the result of this instruction. */
  private void push(Operand result) {
    probes.moveAfter(position);
    probes.value(result.site, result.type);
    stack.push(result);
  }

  private void reportAfter(Site site) {
    probes.moveAfter(position);
    probes.event(site);
  }

  private static Type typeIn(AbstractInsnNode node) {
    return Type.getObjectType(((TypeInsnNode) node).desc);
  }
}
