package babysharkhost;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A host for the rewritten copy of a program, which it reports on: see core/events.h. */
public final class Watcher {
  private static final int MOST_NUMBERS = 500;
  private static final int MOST_ROWS = 24;
  private static final int MOST_DEPTH = 4;
  private static final int MOST_BYTES = 8 << 20;

  private static final StringBuilder EVENTS = new StringBuilder();
  private static final StringBuilder TEXT = new StringBuilder();
  private static final Map<String, String> LAST = new HashMap<>();
  private static final Map<String, Field> STATICS = new HashMap<>();
  private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
  private static long stepsLeft;

  private Watcher() {}

  /** Takes what Host takes. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path file = Paths.get("babyshark-events");
    Host.serve(
        args,
        mainClass -> {
          stepsLeft = Long.parseLong(Files.readAllLines(file).get(0));
          EVENTS.setLength(0);
          LAST.clear();
          STATICS.clear();
          FIELDS.clear();
          int status = Host.run(mainClass);
          Files.write(file, EVENTS.toString().getBytes(StandardCharsets.UTF_8));
          return status;
        });
  }

  /** From now on, the static fields of this class are looked at after each step. */
  public static synchronized void keep(Class<?> type) {
    for (Field field : fieldsOf(type, true)) STATICS.put(type.getName() + ":" + field.getName(), field);
  }

  /** Each local comes as its key and then its value. */
  public static synchronized void step(char kind, int site, Object... locals) {
    if (stepsLeft <= 0) throw new Error();
    for (int i = 0; i < locals.length; i += 2) report((String) locals[i], locals[i + 1]);
    STATICS.forEach((key, field) -> report(key, read(field, null)));
    EVENTS.append(kind).append(site).append('\n');
    if (--stepsLeft > 0 && EVENTS.length() < MOST_BYTES) return;
    stepsLeft = 0;
    EVENTS.append("#\n");
    throw new Error();
  }

  private static void report(String key, Object value) {
    TEXT.setLength(0);
    write(value, 0, false);
    String last = LAST.getOrDefault(key, "");
    if (last.contentEquals(TEXT)) return;
    String text = TEXT.toString();
    int shorter = Math.min(text.length(), last.length());
    int front = 0;
    int back = 0;
    while (front < shorter && isSameByte(text.charAt(front), last.charAt(front))) front++;
    while (front + back < shorter
        && isSameByte(text.charAt(text.length() - 1 - back), last.charAt(last.length() - 1 - back)))
      back++;
    EVENTS.append('=').append(key).append(' ').append(front).append(' ').append(back).append(' ');
    EVENTS.append(text, front, text.length() - back).append('\n');
    LAST.put(key, text);
  }

  private static boolean isSameByte(char a, char b) {
    return a == b && a < 0x80;
  }

  /** Calls none of the program's own methods, which would make steps of their own. */
  private static void write(Object value, int depth, boolean isRow) {
    if (value instanceof Boolean) {
      TEXT.append((Boolean) value ? 1 : 0);
    } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
      TEXT.append(((Number) value).longValue());
    } else if (value == null || depth > MOST_DEPTH) {
      TEXT.append('_');
    } else if (value instanceof String) {
      String numbers = ((String) value).replaceAll("\\D+", ",");
      TEXT.append(numbers.matches("\\d+") ? numbers : "[" + numbers + "]");
    } else if (value instanceof int[]) {
      int[] row = (int[]) value;
      TEXT.append('[');
      for (int i = 0; i < Math.min(row.length, isRow ? MOST_ROWS : MOST_NUMBERS); i++) TEXT.append(row[i]).append(',');
      TEXT.append(']');
    } else if (value.getClass().isArray()) {
      int most = isRow || value instanceof Object[] ? MOST_ROWS : MOST_NUMBERS;
      Object[] items = new Object[Math.min(Array.getLength(value), most)];
      for (int i = 0; i < items.length; i++) items[i] = Array.get(value, i);
      writeAll("[]", Arrays.asList(items), most, depth);
    } else if (value.getClass().getClassLoader() != null || value.getClass().getName().equals("java.awt.Point")) {
      TEXT.append('{');
      for (Field field : FIELDS.computeIfAbsent(value.getClass(), type -> fieldsOf(type, false))) {
        TEXT.append(field.getName()).append(':');
        write(read(field, value), depth + 1, isRow);
        TEXT.append(',');
      }
      TEXT.append('}');
    } else if (value instanceof Map) {
      writeAll("<>", ((Map<?, ?>) value).entrySet(), MOST_NUMBERS, depth);
    } else if (value instanceof Map.Entry) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
      write(new Object[] {entry.getKey(), entry.getValue()}, depth, true);
    } else if (value instanceof Set) {
      writeAll("<>", (Set<?>) value, MOST_NUMBERS, depth);
    } else if (value instanceof List) {
      writeAll("[]", (List<?>) value, MOST_ROWS, depth);
    } else {
      TEXT.append('_');
    }
  }

  private static void writeAll(String brackets, Collection<?> items, int most, int depth) {
    TEXT.append(brackets.charAt(0));
    int count = 0;
    for (Object item : items) {
      if (count++ == most) break;
      write(item, depth + 1, true);
      TEXT.append(',');
    }
    TEXT.append(brackets.charAt(1));
  }

  private static List<Field> fieldsOf(Class<?> type, boolean statics) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != statics) continue;
      if (type.getClassLoader() != null) field.setAccessible(true);
      fields.add(field);
    }
    return fields;
  }

  private static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException denied) {
      return null;
    }
  }
}
