// Text with colours and emphasis. It is laid out once, and then written for a terminal or as HTML.
#pragma once

#include <string>
#include <vector>

namespace babyshark {

enum class Style { bold, dim, reverse, red, green, yellow, cyan };

class StyledText {
 public:
  struct Span {
    std::string text;  // UTF-8. Someone else's text must have been through clean().
    std::vector<Style> styles;
  };

  StyledText() = default;
  // NOLINTBEGIN(google-explicit-constructor): plain text is styled text with no style.
  StyledText(std::string text) { append({std::move(text)}); }
  StyledText(const char* text) { append({text}); }
  // NOLINTEND(google-explicit-constructor)

  const std::vector<Span>& spans() const { return spans_; }
  bool empty() const { return spans_.empty(); }
  void append(Span span);

  StyledText& operator+=(const StyledText& more);
  friend StyledText operator+(StyledText text, const StyledText& more) { return text += more; }

  std::string plain() const;
  /// With ANSI colour codes.
  std::string for_terminal() const;

 private:
  std::vector<Span> spans_;  // None is empty, and neighbours differ in their styles.
};

using StyledLines = std::vector<StyledText>;

StyledText styled(Style style, const StyledText& text);

}  // namespace babyshark
