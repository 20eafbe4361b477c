#include "toolchain/java/classes.h"

#include <utility>

#include "core/strings.h"
#include "toolchain/tokens.h"

namespace babyshark {

JavaNames name_java_classes(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::c);
  JavaNames names;
  std::string package;
  std::vector<std::pair<int, std::string>> enclosing;  // The depth and binary name of open classes.
  std::string declared;
  bool is_public = false;
  int depth = 0;
  for (auto at = tokens.begin(); at + 2 < tokens.end(); ++at) {
    if (*at == "package" && depth == 0) {
      for (++at; at + 3 < tokens.end() && *at != ";"; ++at) package += at->text;
      package += '.';
    } else if (*at == "public") {
      is_public = depth == 0;
    } else if (!at->is_string && is_any_of(at->text, {"class", "enum", "interface", "record"}) &&
               at[1].is_name()) {
      declared = (enclosing.empty() ? package : enclosing.back().second + "$").append(at[1].text);
      if (std::exchange(is_public, false)) names.file_name = std::string(at[1].text) + ".java";
    } else if (*at == "{") {
      if (!declared.empty()) enclosing.emplace_back(depth, std::exchange(declared, ""));
      ++depth;
    } else if (*at == "}") {
      --depth;
      if (!enclosing.empty() && enclosing.back().first == depth) enclosing.pop_back();
    } else if (*at == "void" && at[1] == "main" && at[2] == "(" && !enclosing.empty()) {
      const std::string& owner = enclosing.back().second;
      if (names.main_class.empty() || package + names.file_name == owner + ".java")
        names.main_class = owner;
    }
  }
  return names;
}

std::string with_ascii_names(std::string_view source, const JavaNames& names) {
  const std::vector<std::string> words =
      split(replaced(names.main_class, "$", ".") + "." + names.file_name, '.');
  std::string text;
  std::size_t copied = 0;
  for (const Token& token : tokenize(source, Syntax::c)) {
    if (token.is_string || std::count(words.begin(), words.end(), token.text) == 0) continue;
    text += source.substr(copied, token.start - copied);
    for (const unsigned char c : token.text)
      text += c < 0x80 ? std::string(1, c) : "_" + as_text(int{c});
    copied = token.end;
  }
  return text.append(source.substr(copied));
}

}  // namespace babyshark
