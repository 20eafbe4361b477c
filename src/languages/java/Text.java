package babysharkhost;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/**
 * Rebuilds the text of an expression from its operands. A text is null if any part of it has none,
 * as a variable of the compiler's own has not.
 */
final class Text {
  /** From the loosest to the tightest. */
  private static final String[] PRECEDENCE = {" | ", " ^ ", " & ",
      " == != ", " < <= > >= instanceof ", " << >> >>> ", " + - concat ", " * / % ", " neg "};

  private Text() {}

  /** "Cell" for "game/Main$Cell" or "game.Main$1Cell". An anonymous class keeps its number. */
  static String simpleName(String className) {
    int start = Math.max(className.lastIndexOf('/'), className.lastIndexOf('.')) + 1;
    int inner = Math.max(start, className.lastIndexOf('$') + 1);
    while (inner < className.length() && Character.isDigit(className.charAt(inner))) inner++;
    return className.substring(inner < className.length() ? inner : start);
  }

  /** Null for a name that the compiler made up. */
  static String name(String name) {
    return name.contains("$") ? null : name;
  }

  static String of(Site site) {
    return site == null ? null : site.text;
  }

  /** In bytecode, a constant boolean or char is an int until it is passed or stored. */
  static String as(Type type, Site site) {
    if (site == null || site.kind != Site.CONSTANT) return of(site);
    if (type.getSort() == Type.BOOLEAN) return site.name.equals("0") ? "false" : "true";
    if (type.getSort() != Type.CHAR) return site.text;
    return constant(String.valueOf((char) Integer.parseInt(site.name))).replace('"', '\'');
  }

  static String join(String... parts) {
    StringBuilder text = new StringBuilder();
    for (String part : parts) {
      if (part == null) return null;
      text.append(part);
    }
    return text.toString();
  }

  static String list(String separator, List<String> items) {
    return items.contains(null) ? null : String.join(separator, items);
  }

  static String constant(Object value) {
    if (!(value instanceof String)) return String.valueOf(value);
    StringBuilder text = new StringBuilder("\"");
    for (char c : ((String) value).toCharArray()) {
      if (c == '"' || c == '\\') text.append('\\');
      text.append(c == '\n' ? "\\n" : c == '\t' ? "\\t" : c < ' ' ? "?" : String.valueOf(c));
    }
    return text.append('"').toString();
  }

  static String negated(Site operand) {
    return join("-", enclosed(operand, PRECEDENCE.length));
  }

  static String binary(Site left, String operator, Site right) {
    int level = precedence(operator);
    return join(enclosed(left, level), " ", operator, " ", enclosed(right, level + 1));
  }

  static String withOperator(Site comparison, String operator) {
    return binary(comparison.operands[0], operator, comparison.operands[1]);
  }

  static String member(Site owner, String name) {
    return join(enclosed(owner, PRECEDENCE.length), ".", name);
  }

  /** A class names its own static members bare, and those of the classes around it. */
  static String staticMember(String user, String owner, String member) {
    boolean isBare = user.equals(owner) || user.startsWith(owner + "$");
    return isBare ? member : join(name(simpleName(owner)), ".", member);
  }

  /** `array` is the creation of the array, with the items before this one. */
  static String withItem(String array, Type type, String item) {
    if (array == null) return null;
    if (array.endsWith("}")) return join(array.substring(0, array.length() - 1), ", ", item, "}");
    return join("new ", simpleName(type.getClassName()), "{", item, "}");
  }

  /** In the recipe of a StringConcatFactory, \1 stands for the next argument. */
  static String concatenation(String recipe, Operand[] arguments) {
    List<String> parts = new ArrayList<>();
    String[] literals = recipe.split("\1", -1);
    for (int i = 0; i < literals.length; i++) {
      if (!literals[i].isEmpty()) parts.add(constant(literals[i]));
      if (i < arguments.length) parts.add(enclosed(arguments[i].site, precedence("*")));
    }
    return list(" + ", parts);
  }

  /** In parentheses if it binds more loosely than `level`. */
  private static String enclosed(Site site, int level) {
    if (site == null) return null;
    boolean isOperation = site.kind == Site.ARITH || site.kind == Site.CALL;
    return isOperation && precedence(site.name) < level ? join("(", site.text, ")") : site.text;
  }

  private static int precedence(String operator) {
    String word = " " + operator + " ";
    int level = 0;
    while (level < PRECEDENCE.length && !PRECEDENCE[level].contains(word)) level++;
    return level;
  }
}
