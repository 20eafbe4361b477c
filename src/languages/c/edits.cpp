#include "languages/c/edits.h"

#include <algorithm>

namespace babyshark::c {

Edits::Edits(const Preprocessed& program) : program_(program) {
  for (const Lexeme& lexeme : program.code) pieces_.push_back({"", lexeme.text, ""});
}

void Edits::wrap(Span span, const std::string& before, const std::string& after) {
  pieces_[span.first].before.insert(0, before);
  pieces_[span.end - 1].after += after;
}

void Edits::erase(Span span) {
  for (int at = span.first; at < span.end; ++at) pieces_[at] = {};
}

std::string Edits::take(Span span) {
  std::string code;
  for (int at = span.first; at < span.end; ++at) {
    code += pieces_[at].before + pieces_[at].text + pieces_[at].after + " ";
    pieces_[at] = {"", program_.code[at].text, ""};
  }
  return code;
}

std::string Edits::text() const {
  std::string code;
  int line = 1;
  const auto append = [&](int wanted_line, const std::string& text) {
    for (; line < wanted_line; ++line) code += '\n';
    code += text + " ";
    line += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
  };
  auto directive = program_.directives.begin();
  for (std::size_t at = 0; at < pieces_.size(); ++at) {
    const int wanted_line = program_.code[at].line;
    for (; directive != program_.directives.end() && directive->line < wanted_line; ++directive)
      append(directive->line, directive->text);
    append(wanted_line, pieces_[at].before + pieces_[at].text + pieces_[at].after);
  }
  return code + '\n';
}

}  // namespace babyshark::c
