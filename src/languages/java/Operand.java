package babysharkhost;

import org.objectweb.asm.Type;

/** What is known of a value on the operand stack before the program runs. */
final class Operand {
  /** Null if it is not traced. */
  final Site site;

  final Type type;
  /** Where its expression starts. */
  final int line;

  Operand(Site site, Type type, int line) {
    this.site = site;
    this.type = type;
    this.line = line;
  }

  /** The same value, after a cast, boxing or unboxing. */
  Operand as(Type other) {
    return new Operand(site, other, line);
  }

  boolean isBoolean() {
    return type.getSort() == Type.BOOLEAN;
  }
}
