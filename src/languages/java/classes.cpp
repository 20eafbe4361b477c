#include "languages/java/classes.h"

#include <optional>
#include <tuple>
#include <utility>

#include "core/strings.h"
#include "text/tokens.h"

namespace babyshark {

namespace {

using Tokens = std::vector<Token>;

bool opens_class(Tokens::const_iterator at) {
  return !at->is_string && is_any_of(at->text, {"class", "enum", "interface", "record"}) &&
         at[1].is_name();
}

/// From its keyword to its closing brace. Empty unless it is declared at the top level.
std::string_view class_named(const std::string& name, std::string_view source) {
  const Tokens tokens = tokenize(source, Syntax::c);
  std::optional<std::size_t> start;
  int depth = 0;
  for (auto at = tokens.begin(); at != tokens.end(); ++at) {
    if (depth == 0 && at + 1 < tokens.end() && opens_class(at) && at[1] == name) start = at->start;
    depth += *at == "{" ? 1 : *at == "}" ? -1 : 0;
    if (start && depth == 0 && *at == "}") return source.substr(*start, at->end - *start);
  }
  return "";
}

}  // namespace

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
    } else if (opens_class(at)) {
      declared = (enclosing.empty() ? package : enclosing.back().second + "$").append(at[1].text);
      if (std::exchange(is_public, false)) names.file_name = std::string(at[1].text) + ".java";
    } else if (*at == "{") {
      if (!declared.empty()) enclosing.emplace_back(depth, std::exchange(declared, ""));
      ++depth;
    } else if (*at == "}") {
      --depth;
      if (!enclosing.empty() && enclosing.back().first == depth) enclosing.pop_back();
    } else if (*at == "void" && at[1] == "main" && at[2] == "(") {
      // With no class around it, the file's name is the class's.
      const std::string owner = enclosing.empty() ? "Main" : enclosing.back().second;
      const auto before = at - std::min<std::ptrdiff_t>(at - tokens.begin(), 3);
      const bool is_static = !enclosing.empty() && std::count(before, at, "static") > 0 &&
                             at + 3 < tokens.end() && at[3] != ")";
      if (names.main_class.empty() || is_static > names.has_static_main ||
          (is_static == names.has_static_main && package + names.file_name == owner + ".java"))
        std::tie(names.main_class, names.has_static_main) = std::tie(owner, is_static);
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

std::vector<std::string> missing_classes(const std::string& errors, std::string_view source) {
  std::vector<std::string> names;
  for (const std::string& line : split(errors, '\n')) {
    const std::vector<std::string> words = split(trimmed(line), ' ');
    if (words.size() > 2 && words[0] == "symbol:" && class_named(words.back(), source).empty() &&
        std::count(names.begin(), names.end(), words.back()) == 0)
      names.push_back(words.back());
  }
  return names;
}

bool borrow_class(std::string& source, const std::string& name, std::string_view other) {
  const std::string_view body = class_named(name, other);
  if (body.empty()) return false;
  std::string imports;
  for (const std::string& line : split(other, '\n')) {
    if (trimmed(line).starts_with("import java")) imports += line.substr(0, line.find(';') + 1);
  }
  const Tokens tokens = tokenize(source, Syntax::c);
  const auto end = std::find(tokens.begin(), tokens.end(), ";");
  source.insert(end != tokens.end() && tokens[0] == "package" ? end->end : 0, imports);
  source.append("\n").append(body);
  return true;
}

}  // namespace babyshark
