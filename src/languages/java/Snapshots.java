package babysharkhost;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.LocalVariableNode;

/**
 * Writes what the program's variables hold: see trace/events.h. Every read and write of a variable
 * tells its value, and the objects behind those are looked into.
 */
final class Snapshots {
  /** One call, and the instruction that it has come to. */
  private static final class Frame {
    final Site enter;
    final Map<Integer, Object> slots = new HashMap<>();
    int position;

    Frame(Site enter) {
      this.enter = enter;
    }
  }

  private final EventWriter writer;
  /** Of the names of its static fields, which are shown bare. */
  private final String mainPrefix;
  private final List<Frame> frames = new ArrayList<>();
  // All three by "FUNCTION NAME":
  private final Map<String, Object> statics = new LinkedHashMap<>();
  private Map<String, Object> values = new HashMap<>();
  private final Map<String, String> written = new HashMap<>();
  /** Inside some object, since all were last spelt. */
  private boolean mayHaveChanged;
  private int line;

  Snapshots(EventWriter writer, String mainClass) {
    mainPrefix = "::" + Text.simpleName(mainClass) + ".";
    this.writer = writer;
  }

  /** Follows each event. Returns how many letters it spelt. */
  int follow(Site site, Object value, boolean isSkipped) {
    if (site.kind == Site.ENTER) frames.add(new Frame(site));
    // Any others were left by an exception.
    while (site.function != null && frames.size() > 1 && top().enter != site.function) pop();
    if (frames.isEmpty() || value == EventWriter.ABOUT_TO_CALL) return 0;
    top().position = site.position;
    if (site.slot >= 0) top().slots.put(site.slot, value);
    if (site.descriptor != null) {
      String name = site.name.replace(mainPrefix, "").replace("::", "");
      statics.put("- " + name, typed(value, site.descriptor));
    }

    mayHaveChanged |= site.kind == Site.STORE || site.kind == Site.CALL;
    boolean isDue = mayHaveChanged || site.line != line || "wpL".indexOf(site.kind) >= 0;
    line = site.line;
    int letters = isDue && !isSkipped ? write() : 0;
    if (site.kind == Site.LEAVE) pop();
    if (site.kind == Site.CALL && !isSkipped && site.name.matches("print|flush"))
      System.out.print('\u001e');
    return letters;
  }

  private Frame top() {
    return frames.get(frames.size() - 1);
  }

  private void pop() {
    frames.remove(frames.size() - 1);
  }

  /** The JVM keeps a boolean and a char as an int. */
  private static Object typed(Object value, String descriptor) {
    if (!(value instanceof Integer)) return value;
    if (descriptor.equals("Z")) return (Integer) value != 0;
    return descriptor.equals("C") ? (Object) (char) (int) (Integer) value : value;
  }

  private Map<String, Object> variables() {
    Map<String, Object> found = new LinkedHashMap<>(statics);
    Set<Site> functions = new HashSet<>();
    for (int i = frames.size() - 1; i >= 0; i--) {
      Frame frame = frames.get(i);
      if (!functions.add(frame.enter)) continue;
      for (Map.Entry<Integer, Object> slot : frame.slots.entrySet()) {
        LocalVariableNode variable = frame.enter.code.variable(slot.getKey(), frame.position);
        if (variable == null) continue;
        String label = frame.enter.name + " " + variable.name;
        found.putIfAbsent(label, typed(slot.getValue(), variable.desc));
      }
    }
    return found;
  }

  private int write() {
    Map<String, Object> before = values;
    values = variables();
    int letters = 0;
    for (String label : before.keySet()) {
      if (!values.containsKey(label) && written.remove(label) != null) writer.line("=" + label);
    }
    for (Map.Entry<String, Object> variable : values.entrySet()) {
      String label = variable.getKey();
      String old = written.get(label);
      boolean isSame = old != null && before.get(label) == variable.getValue();
      if (isSame && (!mayHaveChanged || old.equals("?"))) continue;
      String held = HeldText.of(variable.getValue());
      letters += held.length();
      if (held.length() > HeldText.LONGEST) held = "?";
      written.put(label, held);
      if (!held.equals(old == null ? "" : old)) writer.line("=" + label + " " + held);
    }
    mayHaveChanged = false;
    return letters;
  }
}
