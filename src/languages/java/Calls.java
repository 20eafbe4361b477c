package babysharkhost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Instruments those instructions of one method that are reported as calls. */
final class Calls implements Opcodes {
  private static final List<String> BOXES = Arrays.asList(
      "Boolean", "Byte", "Character", "Double", "Float", "Integer", "Long", "Number", "Short");
  private static final List<String> PRINTS = Arrays.asList("print", "println", "printf", "format");

  private final String className;
  private final Set<String> accessors;
  private final Sites sites;
  private final OperandStack stack;
  private final Probes probes;
  /**
   * False in a constructor until it has called super or this. Until then `this` cannot be passed.
   */
  private boolean hasThis;

  Calls(String className, boolean isConstructor, Set<String> accessors, Sites sites,
      OperandStack stack, Probes probes) {
    this.className = className;
    this.hasThis = !isConstructor;
    this.accessors = accessors;
    this.sites = sites;
    this.stack = stack;
    this.probes = probes;
  }

  boolean hasThis() {
    return hasThis;
  }

  void invoke(MethodInsnNode call, int position) {
    Type result = Type.getReturnType(call.desc);
    if (isBoxing(call)) {
      stack.push(stack.pop().as(result));
    } else if (accessors.contains(call.owner + "." + call.name + call.desc)) {
      Operand record = stack.pop();
      String text = Text.member(record.site, call.name + "()");
      reportResult(sites.expression(Site.LOAD, result, call.name, text, record), position);
    } else if (call.name.equals("<init>")) {
      construct(call, position);
    } else {
      callMethod(call, position);
      redirect(call);
    }
  }

  void invokeDynamic(InvokeDynamicInsnNode call, int position) {
    Operand[] arguments = stack.pop(Type.getArgumentTypes(call.desc).length);
    Type result = Type.getReturnType(call.desc);
    if (call.name.equals("makeConcatWithConstants")) {
      report(position, result, "concat", Text.concatenation((String) call.bsmArgs[0], arguments),
          arguments);
    } else if (call.bsm.getOwner().endsWith("/LambdaMetafactory")) {
      report(position, result, "lambda", "...", arguments);
    } else {
      report(position, result, call.name, null, arguments);
    }
  }

  void newArray(Type type, int sizeCount, int position) {
    Operand[] sizes = stack.pop(sizeCount);
    String text = Text.join("new ", Text.simpleName(type.getElementType().getClassName()));
    for (int i = 0; i < type.getDimensions(); i++) {
      text = Text.join(text, "[", i < sizeCount ? Text.of(sizes[i].site) : "", "]");
    }
    report(position, type, "new", text, sizes);
  }

  void arrayLength(int position) {
    Operand array = stack.pop();
    report(position, Type.INT_TYPE, "length", Text.member(array.site, "length"), array);
  }

  private void callMethod(MethodInsnNode call, int position) {
    Operand[] arguments = stack.pop(Type.getArgumentTypes(call.desc).length);
    Type result = Type.getReturnType(call.desc);
    String text = Text.join(Text.name(call.name), argumentList(call, arguments));
    String name = nameOf(call);
    if (call.getOpcode() == INVOKESTATIC) {
      report(position, result, name, Text.staticMember(className, call.owner, text), arguments);
      return;
    }
    Operand receiver = stack.pop();
    if (!"this".equals(Text.of(receiver.site))) text = Text.member(receiver.site, text);
    if (call.owner.equals("java/io/PrintStream") && PRINTS.contains(call.name)) {
      boolean isError = receiver.site != null && receiver.site.name.equals("::System.err");
      report(position, result, isError ? "error" : "print", text, arguments);
      return;
    }
    List<Operand> operands = new ArrayList<>(Arrays.asList(arguments));
    operands.add(0, receiver);
    report(position, result, name, text, operands.toArray(new Operand[0]));
  }

  /** The name "print" is kept for what goes straight to standard output. */
  private static String nameOf(MethodInsnNode call) {
    if (!call.name.equals("print")) return call.name;
    return call.owner.startsWith("java/") ? "write" : Text.simpleName(call.owner) + ".print";
  }

  private void construct(MethodInsnNode call, int position) {
    Operand[] arguments = stack.pop(Type.getArgumentTypes(call.desc).length);
    Operand object = stack.pop();
    String name = Text.simpleName(call.owner);
    if (!stack.isEmpty() && stack.top() == object) { // NEW is followed by DUP.
      stack.pop();
      String text = Text.join("new ", Text.name(name), argumentList(call, arguments));
      Site site = sites.add(Site.CALL, name, text, arguments);
      site.line = object.line;
      reportCall(new Operand(site, object.type, object.line), position);
      return;
    }
    hasThis = true;
    if (call.owner.equals("java/lang/Object") || call.owner.equals("java/lang/Record")) return;
    String text =
        Text.join(call.owner.equals(className) ? "this" : "super", argumentList(call, arguments));
    Site site = sites.add(Site.CALL, name, text, arguments);
    probes.call(site);
    probes.moveAfter(position);
    probes.variable(site, object.type, 0);
  }

  private void report(int position, Type result, String name, String text, Operand... operands) {
    reportCall(sites.expression(Site.CALL, result, name, text, operands), position);
  }

  private void reportCall(Operand result, int position) {
    probes.call(result.site);
    reportResult(result, position);
  }

  private void reportResult(Operand result, int position) {
    probes.moveAfter(position);
    if (result.type.getSort() == Type.VOID) probes.nullValue(result.site);
    else probes.value(result.site, result.type);
    stack.push(result);
  }

  private static String argumentList(MethodInsnNode call, Operand[] arguments) {
    Type[] types = Type.getArgumentTypes(call.desc);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) texts.add(Text.as(types[i], arguments[i].site));
    return Text.join("(", Text.list(", ", texts), ")");
  }

  /** Or unboxing. */
  private static boolean isBoxing(MethodInsnNode call) {
    if (!call.owner.startsWith("java/lang/") || !BOXES.contains(Text.simpleName(call.owner)))
      return false;
    return call.name.equals("valueOf") ? !call.desc.startsWith("(L") : call.name.endsWith("Value");
  }

  private static void redirect(MethodInsnNode call) {
    if (call.owner.equals("java/lang/System") && call.name.equals("exit")) {
      call.owner = Probes.TRACER;
    } else if (call.owner.equals("java/lang/Thread") && call.name.equals("start")
        && call.getOpcode() == INVOKEVIRTUAL) {
      call.setOpcode(INVOKESTATIC);
      call.owner = Probes.TRACER;
      call.name = "runThread";
      call.desc = "(Ljava/lang/Thread;)V";
    }
  }
}
