package babysharkhost;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/** Makes the sites of one method, each at the instruction that is being read. */
final class Sites {
  private final Code code;
  private final List<Site> made = new ArrayList<>();
  private int position;

  Sites(Code code) {
    this.code = code;
  }

  void moveTo(int next) {
    position = next;
  }

  Site add(char kind, String name, String text, Operand... operands) {
    Site[] sources = new Site[operands.length];
    for (int i = 0; i < operands.length; i++) sources[i] = operands[i].site;
    Site site = new Site(kind, position, name, text, sources);
    boolean assigns = kind == Site.WRITE || kind == Site.STORE;
    site.line = assigns ? firstLine(operands) : code.line(position);
    made.add(site);
    return site;
  }

  /** A site that has a value. */
  Operand expression(char kind, Type type, String name, String text, Operand... operands) {
    return new Operand(add(kind, name, text, operands), type, firstLine(operands));
  }

  /** Takes null, a string or a boxed primitive. */
  Operand constant(Object value, Type type) {
    return expression(Site.CONSTANT, type, EventWriter.literal(value), Text.constant(value));
  }

  Operand untraced(Type type) {
    return new Operand(null, type, code.line(position));
  }

  /** Tells every site what it is in. The first site must be the function's own. */
  void place(Loops loops, Conditions conditions) {
    for (Site site : made.subList(1, made.size())) {
      site.function = made.get(0);
      if (site.kind == Site.PARAM) continue;
      Loops.Loop loop = loops.around(site.position);
      if (site.kind == Site.ROUND) loop = loops.outside(loop);
      site.loop = loop == null ? null : loop.round;
      site.guard = conditions.guard(site.position);
    }
  }

  private int firstLine(Operand[] operands) {
    int line = code.line(position);
    for (Operand operand : operands) line = Math.min(line, operand.line);
    return line;
  }
}
