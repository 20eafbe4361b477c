package babysharkhost;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bytecode keeps no whole condition, so this finds each test's in the source, if it is sure to. */
final class WrittenConditions {
  private static final Pattern START =
      Pattern.compile("\\b(if|while)\\s*\\(|\\bfor\\s*\\([^;:]*;");
  private static final int MOST_LINES = 6;

  private WrittenConditions() {}

  static void restore(List<String> source) {
    int line = 0;
    Site first = null; // Of the first condition on that line.
    for (Site site : Site.ALL) {
      if (site.firstTest == null || site.firstTest.text == null) continue;
      if (site.firstTest.line != line) first = site.firstTest;
      line = site.firstTest.line;
      String whole = site.firstTest == first ? onLine(source, line) : null;
      if (whole != null) site.text = whole;
      else if (site.name.equals("not")) site.text = Text.join("!", site.text);
    }
  }

  private static String onLine(List<String> source, int line) {
    if (line < 1 || line > source.size()) return null;
    String own = source.get(line - 1);
    Matcher start = START.matcher(own);
    if (!start.find()) return null;
    int from = start.end();
    if (start.find() || own.contains("?") || own.lastIndexOf("//", from) >= 0) return null;
    int last = Math.min(line + MOST_LINES, source.size());
    String text = String.join("\n", source.subList(line - 1, last)).replaceAll("//.*", "");
    for (int at = from, depth = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth < 0 || c == ';') return text.substring(from, at).trim().replaceAll("\\s+", " ");
    }
    return null;
  }
}
