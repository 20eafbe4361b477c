// Sentences and figures in order, to be laid out for a terminal or for a browser.
#pragma once

#include "view/text.h"

namespace babyshark {

/// Its text may have colour codes, and must otherwise be clean.
class Document {
 public:
  /// Wrapped.
  void prose(const std::string& text, int indent = 0) { blocks_.push_back({{text}, indent, true}); }
  /// In a fixed width, as it is.
  void figure(const Lines& lines, int indent = 0) {
    if (!lines.empty()) blocks_.push_back({lines, indent, false});
  }
  /// One blank line, however often it is asked for.
  void gap();

  std::string text() const;
  std::string html() const;

 private:
  struct Block {
    Lines lines;  // None for a gap.
    int indent = 0;
    bool is_prose = false;
  };

  std::vector<Block> blocks_;
};

/// Safe as the text of an element or of a quoted attribute. Colour codes become <span>s.
std::string to_html(std::string_view text);

}  // namespace babyshark
