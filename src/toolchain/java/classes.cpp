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

}  // namespace babyshark
