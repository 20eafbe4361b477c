#include "view/document.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// A browser's Hangul is not two columns wide unless it is told to be.
std::string to_fixed_html(const std::string& line) {
  std::string html;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view unit = first_unit(rest);
    html += width_of(unit) == 2 ? "<i>" + to_html(unit) + "</i>" : to_html(unit);
    rest.remove_prefix(unit.size());
  }
  return html;
}

}  // namespace

void Document::gap() {
  if (!blocks_.empty() && !blocks_.back().lines.empty()) blocks_.emplace_back();
}

std::string Document::text() const {
  constexpr int width = 80;
  std::string text;
  for (const auto& [lines, indent, is_prose] : blocks_)
    text +=
        lines.empty() ? "\n" : to_block(is_prose ? wrap(lines[0], width - indent) : lines, indent);
  return text.ends_with("\n\n") ? text.substr(0, text.size() - 1) : text;
}

std::string Document::html() const {
  std::string html;
  for (const auto& [lines, indent, is_prose] : blocks_) {
    if (lines.empty()) {
      html += "<hr>";
    } else {
      html += is_prose ? "<p>" + to_html(lines[0]) + "</p>"
                       : "<pre>" + to_fixed_html(to_block(lines)) + "</pre>";
    }
  }
  return html;
}

std::string to_html(std::string_view text) {
  std::string html;
  for (std::string_view unit; !text.empty(); text.remove_prefix(unit.size())) {
    unit = first_unit(text);
    if (unit == "\x1B[0m") {
      html += "</span>";
    } else if (unit.starts_with('\x1B')) {
      html += "<span class=\"ink" + as_text(std::atoi(std::string(unit).c_str() + 2)) + "\">";
    } else {
      html += has("<>&\"'", unit) ? "&#" + as_text(int{unit[0]}) + ";" : std::string(unit);
    }
  }
  return html;
}

}  // namespace babyshark
