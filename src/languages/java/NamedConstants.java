package babysharkhost;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.FieldNode;

/**
 * javac puts the value of a constant field in place of its name. The number to change is in the
 * declaration, so this moves each such site there, with the text that is written there.
 */
final class NamedConstants {
  private NamedConstants() {}

  static void restore(List<FieldNode> fields, List<String> source) {
    for (FieldNode field : fields) {
      if (field.value == null) continue;
      String word = "(?<![\\w$])" + Pattern.quote(field.name) + "(?![\\w$])";
      Pattern declaration = Pattern.compile("\\bfinal\\b.*" + word + "\\s*=\\s*([^,;]+)");
      for (int line = 1; line <= source.size(); line++) {
        Matcher declared = declaration.matcher(source.get(line - 1));
        if (!declared.find()) continue;
        String value = EventWriter.literal(field.value);
        move(value, Pattern.compile(word), source, line, declared.group(1));
        break;
      }
    }
  }

  private static void move(String value, Pattern name, List<String> source, int line, String text) {
    for (Site site : Site.ALL) {
      boolean isSameValue = site.kind == Site.CONSTANT && site.name.equals(value);
      if (!isSameValue || site.line < 1 || site.line > source.size()) continue;
      if (!name.matcher(source.get(site.line - 1)).find()) continue;
      site.line = line;
      site.text = text.trim();
    }
  }
}
