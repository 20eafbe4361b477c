#include "languages/c/wide_long.h"

#include "core/strings.h"
#include "text/tokens.h"

namespace babyshark {
namespace {

/// "%5ld" becomes "%5lld".
std::string with_wide_formats(std::string text) {
  for (std::size_t at = 0; (at = text.find('%', at)) != npos; ++at) {
    at = text.find_first_not_of("-+ #*.0123456789", at + 1);
    if (at == npos) break;
    if (text[at] == 'l' && at + 1 < text.size() && has("diuxXo", text.substr(at + 1, 1)))
      text.insert(at, "l");
  }
  return text;
}

/// 10L and 10UL, but neither 10LL nor 1e9L, which is a long double.
bool is_long_literal(const std::vector<Token>& tokens, std::size_t i) {
  const std::string text = lower_case(std::string(tokens[i].text));
  const bool is_fraction = (i > 0 && tokens[i - 1] == ".") || (has(text, "e") && !has(text, "x"));
  return tokens[i].is_word() && !tokens[i].is_name() && !is_fraction &&
         std::count(text.begin(), text.end(), 'l') == 1;
}

}  // namespace

std::string with_wide_long(const std::string& source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::c);
  const auto is_beside = [&](std::size_t i, std::string_view word) {
    return (i > 0 && tokens[i - 1] == word) || (i + 1 < tokens.size() && tokens[i + 1] == word);
  };
  std::string widened;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    std::string text = source.substr(token.start, token.end - token.start);
    if (token.is_string) {
      text = with_wide_formats(text);
    } else if (token == "long" && !is_beside(i, "long") && !is_beside(i, "double")) {
      text = "long long";
    } else if (is_any_of(text, {"LONG_MAX", "LONG_MIN", "ULONG_MAX"})) {
      text = replaced(text, "LONG", "LLONG");
    } else if (is_long_literal(tokens, i)) {
      const std::size_t suffix = text.find_first_of("lL");
      text.insert(suffix, 1, text[suffix]);
    }
    widened.append(source, copied, token.start - copied).append(text);
    copied = token.end;
  }
  return widened.append(source, copied);
}

}  // namespace babyshark
