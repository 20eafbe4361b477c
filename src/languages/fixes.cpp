#include "languages/fixes.h"

#include "core/strings.h"

namespace babyshark {
namespace {

struct OddSpace {
  std::string_view bytes;
  std::string_view plain;
};

constexpr OddSpace odd_spaces[] = {{"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "},
                                   {"\u2005", " "}, {"\u2009", " "}, {"\u202F", " "},
                                   {"\u3000", " "}, {"\u200B", ""},  {"\u200C", ""},
                                   {"\u200D", ""},  {"\u2060", ""},  {"\uFEFF", ""}};

}  // namespace

void fix_spaces(FixedSource& source, Syntax syntax) {
  std::string text;
  std::size_t copied = 0;
  int first_line = 0;
  // Whatever is not ASCII is part of a word to the tokenizer.
  for (const Token& token : tokenize(source.text, syntax)) {
    if (token.is_string) continue;
    std::string word(token.text);
    for (const auto& [bytes, plain] : odd_spaces) word = replaced(word, bytes, plain);
    if (word == token.text) continue;
    text.append(source.text, copied, token.start - copied).append(word);
    copied = token.end;
    if (first_line == 0) first_line = token.line;
  }
  if (first_line == 0) return;
  source.text = text.append(source.text, copied);
  source.notes.push_back({"note.odd-spaces", {as_text(first_line)}});
}

}  // namespace babyshark
