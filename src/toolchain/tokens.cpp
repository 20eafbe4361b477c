#include "toolchain/tokens.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// The length of the string that `text` starts with, quotes included, or 0.
std::size_t string_length(std::string_view text, std::string_view quote) {
  const bool one_line = quote == "'" || quote == "\"";
  for (std::size_t at = quote.size(); at < text.size() && !(one_line && text[at] == '\n');
       at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
  }
  return 0;
}

}  // namespace

bool is_name_part(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

std::vector<Token> tokenize(std::string_view text, Comments comments) {
  std::vector<Token> tokens;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(std::min(length, text.size()))) {
    const std::string_view quote =
        text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
    if (text.starts_with(comments == Comments::hash ? "#" : "//")) {
      length = text.find('\n');
    } else if (comments == Comments::slashes && text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (is_any_of(quote.substr(0, 1), {"\"", "'", "`"}) && string_length(text, quote) > 0) {
      length = string_length(text, quote);
      tokens.push_back({text.substr(quote.size(), length - 2 * quote.size()), true});
    } else {
      length = std::max<std::size_t>(
          1, std::find_if_not(text.begin(), text.end(), is_name_part) - text.begin());
      if (std::isspace(static_cast<unsigned char>(text[0])) == 0)
        tokens.push_back({text.substr(0, length)});
    }
  }
  return tokens;
}

}  // namespace babyshark
