package babysharkhost;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Spells a value as the HELD of trace/events.h. It calls none of the program's methods. */
final class HeldText {
  private static final int MOST_ITEMS = 1000;
  private static final int MOST_DEPTH = 4;
  static final int LONGEST = 16_000;

  private static final ClassValue<List<Field>> FIELDS = new ClassValue<List<Field>>() {
    /** Of a library's class, such as Point, only those that are public. */
    @Override
    protected List<Field> computeValue(Class<?> type) {
      List<Field> fields = new ArrayList<>();
      if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
      for (Field field : type.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (Modifier.isStatic(modifiers) || field.isSynthetic()) continue;
        if (isOwn(type)) field.setAccessible(true);
        if (isOwn(type) || Modifier.isPublic(modifiers)) fields.add(field);
      }
      return fields;
    }
  };

  private final StringBuilder text = new StringBuilder();

  /** Empty for what is no data, such as a Scanner. It may stop once it is past LONGEST. */
  static String of(Object value) {
    HeldText held = new HeldText();
    return held.add(value, 0) ? held.text.toString() : "";
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() instanceof Host.Loader;
  }

  /** False if it is no data. */
  private boolean add(Object value, int depth) {
    if (value instanceof String || value instanceof StringBuilder) {
      text.append(Text.constant(value.toString()));
    } else if (value instanceof Character) {
      text.append(Text.constant(value.toString()).replace('"', '\''));
    } else if (EventWriter.literal(value) != null) {
      text.append(value);
    } else if (value instanceof Enum) {
      text.append(((Enum<?>) value).name());
    } else if (depth > MOST_DEPTH || text.length() > LONGEST) {
      text.append('?');
    } else if (value.getClass().isArray()) {
      addItems("[]", value, depth);
    } else if (value instanceof Collection && !isOwn(value.getClass())) {
      addItems(value instanceof Set ? "{}" : "[]", ((Collection<?>) value).toArray(), depth);
    } else if (value instanceof Map && !isOwn(value.getClass())) {
      addItems("{}", ((Map<?, ?>) value).entrySet().toArray(), depth);
    } else if (value instanceof Map.Entry && !isOwn(value.getClass())) {
      addItem(((Map.Entry<?, ?>) value).getKey(), depth);
      text.append(": ");
      addItem(((Map.Entry<?, ?>) value).getValue(), depth);
    } else {
      return addFields(value, depth);
    }
    return true;
  }

  private void addItem(Object item, int depth) {
    if (!add(item, depth + 1)) text.append('?');
  }

  private void addItems(String brackets, Object array, int depth) {
    text.append(brackets.charAt(0));
    int count = Math.min(Array.getLength(array), MOST_ITEMS);
    for (int i = 0; i < count; i++) {
      if (i > 0) text.append(", ");
      addItem(Array.get(array, i), depth);
    }
    text.append(count < Array.getLength(array) ? ", ?" : "").append(brackets.charAt(1));
  }

  private boolean addFields(Object value, int depth) {
    List<Field> fields = FIELDS.get(value.getClass());
    if (fields.isEmpty() || value.getClass().isSynthetic()) return false;
    text.append(Text.simpleName(value.getClass().getName())).append('(');
    for (Field field : fields) {
      text.append(field == fields.get(0) ? "" : ", ").append(field.getName()).append('=');
      try {
        addItem(field.get(value), depth);
      } catch (IllegalAccessException error) {
        text.append('?');
      }
    }
    text.append(')');
    return true;
  }
}
