package babysharkhost;

import java.util.ArrayList;
import java.util.List;

/** A place in the source whose evaluation is reported. trace/events.h explains the fields. */
final class Site {
  static final char CONSTANT = 'k';
  static final char READ = 'r';
  static final char WRITE = 'w';
  static final char PARAM = 'p';
  static final char LOAD = 'l';
  static final char STORE = 's';
  static final char ARITH = 'a';
  static final char COMPARE = 'c';
  static final char CHOICE = 'o';
  static final char TEST = 't';
  static final char CALL = 'f';
  static final char ENTER = 'e';
  static final char LEAVE = 'x';
  static final char ROUND = 'L';
  static final char JUMP = 'j';

  /** The program's sites, each at its id less one. */
  static final List<Site> ALL = new ArrayList<>();

  private static final int MOST_TEXT_BYTES = 200;

  final int id;
  final char kind;
  /** The index of its instruction in its method. */
  final int position;
  /** Null for one that is not traced. */
  final Site[] operands;

  int line;
  Site function;
  Site loop;
  Site guard;
  String name;
  /** Null where it would need something that the learner did not write. */
  String text;

  /** Of a test: the outcome on which its instruction jumps. */
  boolean jumpsWhen;
  /** Of a test: the break or continue that javac has merged into its jump, if any. */
  Site mergedJump;
  /** Of a test: the first of its condition. */
  Site firstTest;
  /** Of a function. */
  Code code;
  /** Of the local variable that it reads or writes, if it does. */
  int slot = -1;
  /** Of the program's static field that it reads or writes, if it does. */
  String descriptor;

  Site(char kind, int position, String name, String text, Site... operands) {
    this.kind = kind;
    this.position = position;
    this.name = name;
    this.text = text;
    this.operands = operands;
    ALL.add(this);
    id = ALL.size();
  }

  static Site withId(int id) {
    return ALL.get(id - 1);
  }

  /** Takes the site of a function or a loop. A loop's own site counts as within it. */
  boolean isWithin(Site scope) {
    for (Site site = this; site != null; site = site.loop) {
      if (site == scope) return true;
    }
    return function == scope;
  }

  void declare(StringBuilder out) {
    out.append(':').append(id).append(' ').append(kind).append(' ').append(line);
    out.append(' ').append(idOf(function)).append(' ').append(idOf(loop));
    out.append(' ').append(idOf(guard)).append(' ').append(name).append(' ');
    if (operands.length == 0) out.append('-');
    for (int i = 0; i < operands.length; i++)
      out.append(i > 0 ? "," : "").append(idOf(operands[i]));
    out.append(' ').append(text == null ? "" : cut(text)).append('\n');
  }

  private static int idOf(Site site) {
    return site == null ? 0 : site.id;
  }

  private static String cut(String text) {
    int bytes = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      bytes += c < 0x80 ? 1 : 3; // At most, in UTF-8.
      if (bytes > MOST_TEXT_BYTES) return text.substring(0, i);
    }
    return text;
  }
}
