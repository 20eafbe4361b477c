#include "text/tokens.h"

#include "core/strings.h"

namespace babyshark {
namespace {

bool is_name_part(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

/// The length of the string that `text` starts with, quotes included, or 0.
std::size_t string_length(std::string_view text, std::string_view quote) {
  const bool one_line = quote.size() == 1 && quote != "`";
  for (std::size_t at = quote.size(); at < text.size() && !(one_line && text[at] == '\n');
       at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
  }
  return 0;
}

/// Up to the first line end that no backslash hides.
std::size_t directive_length(std::string_view text) {
  std::size_t end = text.find('\n');
  while (end < text.size() && trimmed(text.substr(0, end)).ends_with('\\'))
    end = text.find('\n', end + 1);
  return end;
}

/// A slash there cannot divide, so it starts a regular expression, which is read as a string.
bool wants_operand(const std::vector<Token>& before) {
  return before.empty() || before.back() == "return" ||
         !(before.back().is_string || before.back().is_word() ||
           is_any_of(before.back().text, {")", "]"}));
}

}  // namespace

bool Token::is_word() const { return !is_string && !text.empty() && is_name_part(text[0]); }
bool Token::is_name() const { return is_word() && std::isdigit(text[0] & 0xFF) == 0; }

std::vector<Token> tokenize(std::string_view source, Syntax syntax, bool directives) {
  std::vector<Token> tokens;
  int line = 1;
  for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
    const std::string_view text = source.substr(at);
    const std::string_view quote =
        text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
    const bool quotes = is_any_of(quote.substr(0, 1), {"\"", "'", "`"}) ||
                        (quote == "/" && syntax == Syntax::javascript && wants_operand(tokens));
    if (text.starts_with(syntax == Syntax::python ? "#" : "//")) {
      length = text.find('\n');
    } else if (syntax != Syntax::python && text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (!directives && text[0] == '#' && (syntax == Syntax::c || at == 0)) {
      length = directive_length(text);
    } else if (quotes && (length = string_length(text, quote)) > 0) {
      tokens.push_back(
          {text.substr(quote.size(), length - 2 * quote.size()), true, at, at + length, line});
    } else {
      length = std::max<std::size_t>(
          1, std::find_if_not(text.begin(), text.end(), is_name_part) - text.begin());
      if (std::isspace(text[0] & 0xFF) == 0)
        tokens.push_back({text.substr(0, length), false, at, at + length, line});
    }
    length = std::min(length, text.size());
    line += static_cast<int>(std::count(text.begin(), text.begin() + length, '\n'));
  }
  return tokens;
}

}  // namespace babyshark
