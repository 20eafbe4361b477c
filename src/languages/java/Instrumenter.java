package babysharkhost;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a program's classes, which were compiled with -g, so that they call Tracer. */
final class Instrumenter {
  /** Of the minor and major version in a class file, which ASM takes as one int. */
  private static final int VERSION_OFFSET = 4;

  private final List<ClassNode> classes = new ArrayList<>();
  /** Of records, as "Cell.row()I". A call to one is reported as a load of the field. */
  private final Set<String> accessors = new HashSet<>();

  Instrumenter(List<byte[]> files) {
    for (byte[] file : files) {
      ClassNode type = parse(file);
      classes.add(type);
      if (!"java/lang/Record".equals(type.superName)) continue;
      for (MethodNode method : type.methods) {
        if (isAccessor(method)) accessors.add(type.name + "." + method.name + method.desc);
      }
    }
  }

  /** The new class files, by name. Throws if a method grows past the JVM's 64 kB. */
  Map<String, byte[]> instrument(List<String> source) {
    Map<String, byte[]> files = new HashMap<>();
    for (ClassNode type : classes) {
      for (MethodNode method : type.methods) {
        if (method.instructions.size() == 0 || (method.access & Opcodes.ACC_BRIDGE) != 0) continue;
        if (accessors.contains(type.name + "." + method.name + method.desc)) continue;
        new MethodInstrumenter(type.name, method, accessors).instrument();
      }
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      files.put(type.name.replace('/', '.'), writer.toByteArray());
    }
    for (ClassNode type : classes) NamedConstants.restore(type.fields, source);
    WrittenConditions.restore(source);
    return files;
  }

  /** ASM refuses a version that is newer than itself, though the format is the same. */
  private static ClassNode parse(byte[] file) {
    ByteBuffer header = ByteBuffer.wrap(file);
    int version = header.getInt(VERSION_OFFSET);
    header.putInt(VERSION_OFFSET, Opcodes.V17);
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(type, 0);
    type.version = version;
    return type;
  }

  /** Whether it is `return this.name;`. */
  private static boolean isAccessor(MethodNode method) {
    Code code = new Code(method);
    if (code.size() != 3 || !method.desc.startsWith("()")) return false;
    AbstractInsnNode middle = code.at(1);
    return code.opcode(0) == Opcodes.ALOAD && middle.getOpcode() == Opcodes.GETFIELD
        && ((FieldInsnNode) middle).name.equals(method.name);
  }
}
