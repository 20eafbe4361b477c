#include "view/document.h"

#include "view/html.h"
#include "view/tables.h"

namespace babyshark {

void Document::gap() {
  if (!blocks_.empty() && !blocks_.back().lines.empty()) blocks_.emplace_back();
}

StyledText Document::text() const {
  constexpr int width = 80;
  StyledText text;
  for (const Block& block : blocks_) {
    if (block.lines.empty() && &block != &blocks_.back()) text += "\n";
    text += to_block(block.is_prose ? wrap(block.lines[0], width - block.indent) : block.lines,
                     block.indent);
  }
  return text;
}

std::string Document::html() const {
  std::string html;
  for (const auto& [lines, indent, is_prose] : blocks_) {
    if (lines.empty()) {
      html += "<hr>";
    } else {
      html += is_prose ? "<p>" + prose_to_html(lines[0]) + "</p>"
                       : "<pre>" + figure_to_html(to_block(lines)) + "</pre>";
    }
  }
  return html;
}

std::string Document::markdown() const {
  std::string text;
  for (const auto& [lines, indent, is_prose] : blocks_) {
    if (lines.empty()) continue;
    text += (is_prose ? prose_to_markdown(lines[0].plain()) + "\n"
                      : figure_to_markdown(to_block(lines).plain())) +
            "\n";
  }
  return text;
}

}  // namespace babyshark
