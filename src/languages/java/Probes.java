package babysharkhost;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds calls to Tracer to a method. A probe has no jumps, and leaves the stack and the variables as
 * it found them, so the method's frames stay valid.
 */
final class Probes implements Opcodes {
  static final String TRACER = "babysharkhost/Tracer";
  private static final String OBJECT = "Ljava/lang/Object;";
  /** A long, and an id. */
  private static final int MOST_SLOTS = 3;

  private final MethodNode method;
  private final Code code;
  /** The next probe goes just before this. */
  private AbstractInsnNode place;

  Probes(MethodNode method, Code code) {
    this.method = method;
    this.code = code;
    method.instructions.add(new LabelNode()); // So that every instruction has a next.
  }

  /** Ahead of the first label, which a loop may jump back to. */
  void moveToStart() {
    place = method.instructions.getFirst();
  }

  void moveBefore(int position) {
    place = code.at(position);
  }

  void moveAfter(int position) {
    place = code.at(position).getNext();
  }

  void event(Site site) {
    add(site, "event", "");
  }

  void call(Site site) {
    add(site, "call", "");
  }

  /** Reports the top of the stack. */
  void value(Site site, Type type) {
    add(site, "value", descriptor(type), new InsnNode(type.getSize() == 2 ? DUP2 : DUP));
  }

  void nullValue(Site site) {
    add(site, "value", OBJECT, new InsnNode(ACONST_NULL));
  }

  void variable(Site site, Type type, int slot) {
    add(site, "value", descriptor(type), new VarInsnNode(type.getOpcode(ILOAD), slot));
  }

  void staticField(Site site, FieldInsnNode field) {
    add(site, "value", descriptor(Type.getType(field.desc)),
        new FieldInsnNode(GETSTATIC, field.owner, field.name, field.desc));
  }

  void test(Site test) {
    add(test, "test", "Z", new InsnNode(DUP));
  }

  void compareTopTwo(Site test, boolean areObjects) {
    add(test, "compare", areObjects ? OBJECT + OBJECT : "II", new InsnNode(DUP2));
  }

  void compareWith(Site test, int constant) {
    add(test, "compare", "II", new InsnNode(DUP), new LdcInsnNode(constant));
  }

  void compareWithNull(Site test) {
    add(test, "compare", OBJECT + OBJECT, new InsnNode(DUP), new InsnNode(ACONST_NULL));
  }

  /** Call it once, after the last probe. */
  void finish() {
    method.maxStack += MOST_SLOTS;
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof FrameNode) relabelNewObjects(((FrameNode) node).stack);
    }
    // The handler of a finally or a synchronized covers itself, and a probe that throws there would
    // do so for ever.
    for (TryCatchBlockNode block : new ArrayList<>(method.tryCatchBlocks)) {
      int handler = code.position(block.handler);
      if (handler < code.position(block.start) || handler >= code.position(block.end)) continue;
      if (block.start == block.handler) method.tryCatchBlocks.remove(block);
      else block.end = block.handler;
    }
  }

  /** A frame names an unconstructed object by the label of its NEW, where a probe may now be. */
  private void relabelNewObjects(List<Object> types) {
    for (int i = 0; types != null && i < types.size(); i++) {
      if (!(types.get(i) instanceof LabelNode)) continue;
      LabelNode label = new LabelNode();
      method.instructions.insertBefore(code.at(code.position((LabelNode) types.get(i))), label);
      types.set(i, label);
    }
  }

  private void add(Site site, String name, String parameters, AbstractInsnNode... arguments) {
    InsnList probe = new InsnList();
    for (AbstractInsnNode argument : arguments) probe.add(argument);
    probe.add(new LdcInsnNode(site.id));
    probe.add(new MethodInsnNode(INVOKESTATIC, TRACER, name, "(" + parameters + "I)V", false));
    method.instructions.insertBefore(place, probe);
  }

  private static String descriptor(Type type) {
    if (type.getSort() >= Type.ARRAY) return OBJECT;
    return type.getSort() <= Type.INT ? "I" : type.getDescriptor();
  }
}
