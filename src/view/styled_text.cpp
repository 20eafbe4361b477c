#include "view/styled_text.h"

namespace babyshark {
namespace {

const char* ansi_code(Style style) {
  switch (style) {
    case Style::bold: return "\x1B[1m";
    case Style::dim: return "\x1B[2m";
    case Style::reverse: return "\x1B[7m";
    case Style::red: return "\x1B[31m";
    case Style::green: return "\x1B[32m";
    case Style::yellow: return "\x1B[33m";
    case Style::cyan: return "\x1B[36m";
  }
  __builtin_unreachable();
}

}  // namespace

void StyledText::append(Span span) {
  if (span.text.empty()) return;
  if (!spans_.empty() && spans_.back().styles == span.styles) {
    spans_.back().text += span.text;
  } else {
    spans_.push_back(std::move(span));
  }
}

StyledText& StyledText::operator+=(const StyledText& more) {
  for (const Span& span : more.spans_) append(span);
  return *this;
}

std::string StyledText::plain() const {
  std::string text;
  for (const Span& span : spans_) text += span.text;
  return text;
}

std::string StyledText::for_terminal() const {
  std::string text;
  for (const Span& span : spans_) {
    for (const Style style : span.styles) text += ansi_code(style);
    text += span.text;
    if (!span.styles.empty()) text += "\x1B[0m";
  }
  return text;
}

StyledText styled(Style style, const StyledText& text) {
  StyledText result;
  for (StyledText::Span span : text.spans()) {
    span.styles.push_back(style);
    result.append(std::move(span));
  }
  return result;
}

}  // namespace babyshark
