package babysharkhost;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.Map;

/** Writes the records of trace/events.h. It calls none of the program's methods. */
final class EventWriter implements Closeable {
  // These two stand in place of a value.
  static final Object NO_VALUE = new Object();
  static final Object ABOUT_TO_CALL = new Object();

  private static final long BOUND = 2_000_000_000;
  private static final int MOST_STRING_BYTES = 24;
  private static final int MOST_ITEMS = 64;
  private static final int MOST_DIMENSIONS = 4;
  private static final int BUFFER_SIZE = 1 << 15;

  private final OutputStream out;
  private final StringBuilder buffer = new StringBuilder();
  private final Map<Object, String> objects = new IdentityHashMap<>();
  private int objectCount;
  private long flushedBytes;
  /** The end of the last whole record. The stack may overflow in the middle of the next. */
  private int wholeLength;

  EventWriter(OutputStream out, byte[] declarations) throws IOException {
    this.out = out;
    out.write(declarations);
    flushedBytes = declarations.length;
  }

  long size() {
    return flushedBytes + wholeLength;
  }

  void event(Site site, Object value) {
    String word = value == NO_VALUE ? null : value == ABOUT_TO_CALL ? ">" : describe(value, 1);
    startRecord().append(site.id);
    if (word != null) buffer.append(' ').append(word);
    endRecord();
  }

  void line(String line) {
    startRecord().append(line);
    endRecord();
  }

  @Override
  public void close() throws IOException {
    flush();
    out.close();
  }

  /** The VALUE of null, a string or a boxed primitive. Null for an object with an identity. */
  static String literal(Object value) {
    if (value == null) return "n";
    if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
    if (value instanceof Character) return Integer.toString((Character) value);
    if (value instanceof String) return string((String) value);
    if (!(value instanceof Number) || value.getClass().getClassLoader() != null) return null;
    double number = ((Number) value).doubleValue();
    if (number != Math.rint(number)) return "_";
    return Long.toString(Math.max(-BOUND, Math.min(BOUND, (long) number)));
  }

  private static String string(String value) {
    if (value.length() > MOST_STRING_BYTES) return "_";
    byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
    if (bytes.length > MOST_STRING_BYTES) return "_";
    StringBuilder word = new StringBuilder("\"");
    for (byte b : bytes) word.append(b > ' ' ? (char) b : '?');
    return word.toString();
  }

  /** The VALUE of anything. An object that is new is first declared, after its items. */
  private String describe(Object value, int dimension) {
    String word = literal(value);
    if (word == null) word = objects.get(value);
    if (word != null) return word;
    StringBuilder items = new StringBuilder();
    if (value.getClass().isArray() && dimension <= MOST_DIMENSIONS) {
      int count = Math.min(Array.getLength(value), MOST_ITEMS);
      for (int i = 0; i < count && size() < Tracer.MOST_BYTES; i++) {
        items.append(' ').append(describe(Array.get(value, i), dimension + 1));
      }
    }
    word = "@" + ++objectCount;
    String type = typeName(value.getClass());
    startRecord().append(word).append(' ').append(type).append(items);
    endRecord();
    objects.put(value, word);
    return word;
  }

  private static String typeName(Class<?> type) {
    if (type.isArray()) return typeName(type.getComponentType()) + "[]";
    return type.isSynthetic() ? "lambda" : Text.simpleName(type.getName());
  }

  private StringBuilder startRecord() {
    if (wholeLength >= BUFFER_SIZE) flush();
    buffer.setLength(wholeLength);
    return buffer;
  }

  private void endRecord() {
    wholeLength = buffer.append('\n').length();
  }

  private void flush() {
    byte[] bytes = buffer.substring(0, wholeLength).getBytes(StandardCharsets.UTF_8);
    try {
      out.write(bytes);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    flushedBytes += bytes.length;
    wholeLength = 0;
  }
}
