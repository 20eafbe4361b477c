#include "view/tables.h"

#include "core/strings.h"
#include "text/encoding.h"

namespace babyshark {
namespace {

std::string in_quotes(const std::string& text) { return '"' + replaced(text, "\"", "\"\"") + '"'; }

/// Excel takes "007", "19/01", "Mar1", "true" and "=A1" for something else.
bool looks_like_a_value(const std::string& cell) {
  if (cell.empty()) return false;
  const bool has_digit = cell.find_first_of("0123456789") != npos;
  const bool is_number = cell.find_first_not_of("0123456789 .,-/:") == npos;
  return has("=+-@'", cell.substr(0, 1)) || is_any_of(lower_case(cell), {"true", "false"}) ||
         (has_digit && (is_number || width_of(cell) <= 20));
}

}  // namespace

std::string escape_markdown(std::string_view text) {
  const auto in_word = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool marks = std::string_view("\\`*[]|~$#").find(c) != std::string_view::npos ||
                       (c == '_' && !(in_word(i - 1) && in_word(i + 1)));
    const bool links = (c == ':' && text.substr(i).starts_with("://")) ||
                       (c == '.' && text.substr(0, i).ends_with("www")) ||
                       (i > 0 && has("@#", text.substr(i - 1, 1)));
    // Links and mentions are found after escapes are undone, so it takes a word joiner to stop
    // them.
    if (links) escaped += "&#8288;";
    if (marks) escaped += '\\';
    escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return escaped;
}

std::string prose_to_markdown(std::string_view text) {
  Lines parts = split(text, '`');
  if (parts.size() % 2 == 0 || has(text, "``")) return escape_markdown(text);
  for (std::size_t i = 0; i < parts.size(); i += 2) parts[i] = escape_markdown(parts[i]);
  return join(parts, "`");
}

std::string figure_to_markdown(const std::string& text) {
  std::string fence = "```";
  while (has(text, fence)) fence += '`';
  return fence + "text\n" + text + fence + "\n";
}

std::string to_markdown(const std::vector<Row>& rows, std::string_view alignment) {
  Lines lines;
  for (const Row& row : rows) {
    Lines cells;
    for (const StyledText& cell : row) cells.push_back(escape_markdown(cell.plain()));
    lines.push_back("| " + join(cells, " | ") + " |");
  }
  std::string rule = "|";
  for (const char side : alignment) rule += side == 'l' ? "---|" : "--:|";
  lines.insert(lines.begin() + 1, rule);
  return join(lines, "\n") + "\n";
}

std::string to_csv(const std::vector<Row>& rows) {
  constexpr int longest_literal = 120;  // A formula's may have 255 characters, quotes doubled.
  std::string text = "\xEF\xBB\xBF";
  for (const Row& row : rows) {
    Lines cells;
    for (const StyledText& value : row) {
      std::string& cell = cells.emplace_back(value.plain());
      if (looks_like_a_value(cell))
        cell = width_of(cell) <= longest_literal ? "=" + in_quotes(cell) : cell.insert(0, "'");
      if (cell.find_first_of("\",;") != npos) cell = in_quotes(cell);
    }
    text += join(cells, ",") + "\r\n";
  }
  return text;
}

std::string to_annotation(std::string_view level, const std::string& file, int line,
                          const std::string& title, const std::string& message) {
  constexpr std::size_t longest_message = 4000;  // GitHub would cut it at 4,096 characters.
  const auto data = [](const std::string& text) {
    return replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
  };
  const auto property = [&](const std::string& text) {
    return replaced(replaced(data(text), ":", "%3A"), ",", "%2C");
  };
  return "::" + std::string(level) + " file=" + property(file) +
         ",line=" + as_text(std::max(line, 1)) + ",title=" + property(title) +
         "::" + data(std::string(first_bytes(message, longest_message))) + "\n";
}

}  // namespace babyshark
