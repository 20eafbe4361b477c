// Sentences and figures in order, to be laid out for a terminal, for a browser or as Markdown.
#pragma once

#include "view/text.h"

namespace babyshark {

class Document {
 public:
  /// Wrapped.
  void prose(const StyledText& text, int indent = 0) { blocks_.push_back({{text}, indent, true}); }
  /// In a fixed width, as it is.
  void figure(const StyledLines& lines, int indent = 0) {
    if (!lines.empty()) blocks_.push_back({lines, indent, false});
  }
  /// One blank line, however often it is asked for.
  void gap();

  StyledText text() const;
  std::string html() const;
  std::string markdown() const;

 private:
  struct Block {
    StyledLines lines;  // None for a gap.
    int indent = 0;
    bool is_prose = false;
  };

  std::vector<Block> blocks_;
};

}  // namespace babyshark
