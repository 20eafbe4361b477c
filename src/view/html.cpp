#include "view/html.h"

#include "core/strings.h"
#include "text/encoding.h"
#include "view/text.h"

namespace babyshark {
namespace {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text)
    html += has("<>&\"'", {&c, 1}) ? "&#" + as_text(int{c}) + ";" : std::string(1, c);
  return html;
}

std::string with_code(std::string_view text) {
  const std::vector<std::string> parts = split(text, '`');
  if (parts.size() % 2 == 0) return escaped(text);  // A backtick of the learner's own.
  std::string html;
  for (std::size_t i = 0; i < parts.size(); ++i)
    html += i % 2 == 0 ? escaped(parts[i]) : "<code>" + escaped(parts[i]) + "</code>";
  return html;
}

std::string with_wide_characters(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const std::string character(first_character(text));
    html += width_of(character) == 2 ? "<i>" + character + "</i>" : escaped(character);
    text.remove_prefix(character.size());
  }
  return html;
}

std::string spans_to_html(const StyledText& text, std::string (*convert)(std::string_view)) {
  constexpr const char* classes[] = {"bold", "dim", "reverse", "red", "green", "yellow", "cyan"};
  std::string html;
  for (const StyledText::Span& span : text.spans()) {
    Lines names;
    for (const Style style : span.styles) names.emplace_back(classes[static_cast<int>(style)]);
    html += names.empty()
                ? convert(span.text)
                : "<span class=\"" + join(names, " ") + "\">" + convert(span.text) + "</span>";
  }
  return html;
}

}  // namespace

std::string to_html(const StyledText& text) { return spans_to_html(text, escaped); }

std::string prose_to_html(const StyledText& text) { return spans_to_html(text, with_code); }

std::string figure_to_html(const StyledText& text) {
  return spans_to_html(text, with_wide_characters);
}

}  // namespace babyshark
