#include "judge/source.h"

#include <algorithm>

#include "core/strings.h"
#include "judge/local_input.h"
#include "os/encoding.h"

namespace babyshark {
namespace {

constexpr auto npos = std::string_view::npos;

/// javac wants the file named for its public class, and java wants the class that has main.
void name_java_classes(const std::vector<Piece>& pieces, Source& source) {
  std::string package;
  std::vector<std::pair<int, std::string>> enclosing;  // The depth and binary name of open classes.
  std::string declared;
  bool is_public = false;
  int depth = 0;
  source.file_name = "Main.java";
  for (auto at = pieces.begin(); at + 2 < pieces.end(); ++at) {
    if (*at == "package" && depth == 0) {
      for (++at; at + 3 < pieces.end() && *at != ";"; ++at) package += at->text;
      package += '.';
    } else if (*at == "public") {
      is_public = depth == 0;
    } else if (!at->is_string && is_any_of(at->text, {"class", "enum", "interface", "record"}) &&
               !at[1].is_string && is_name_part(at[1].text[0])) {
      declared = (enclosing.empty() ? package : enclosing.back().second + "$").append(at[1].text);
      if (std::exchange(is_public, false)) source.file_name = std::string(at[1].text) + ".java";
    } else if (*at == "{") {
      if (!declared.empty()) enclosing.emplace_back(depth, std::exchange(declared, ""));
      ++depth;
    } else if (*at == "}") {
      --depth;
      if (!enclosing.empty() && enclosing.back().first == depth) enclosing.pop_back();
    } else if (*at == "void" && at[1] == "main" && at[2] == "(" && !enclosing.empty()) {
      const std::string& owner = enclosing.back().second;
      if (source.main_class.empty() || package + source.file_name == owner + ".java")
        source.main_class = owner;
    }
  }
}

}  // namespace

Source prepare_source(std::string_view bytes, const Language& language) {
  const bool python = language.extensions[0] == ".py";
  std::string text = to_utf8(bytes);
  if (python) {  // A line such as "# coding: cp949" is no longer true.
    const std::size_t cookie = text.substr(0, text.find('\n', text.find('\n') + 1)).find("coding");
    if (cookie != npos && text.substr(0, cookie).find('#', text.rfind('\n', cookie) + 1) != npos)
      text[cookie] = '_';
  }
  const std::vector<Piece> pieces = cut_into_pieces(text, python);

  Source source = {.file_name = "main" + std::string(language.extensions[0])};
  source.text = find_input_names(text, pieces, source.input_names);
  if (language.name == "java") name_java_classes(pieces, source);
  for (auto at = pieces.begin(); at + 2 < pieces.end(); ++at) {
    source.pauses = source.pauses || (*at == "system" && is_any_of(at[2].text, {"pause", "PAUSE"}));
    if (language.name == "javascript" && *at == "import" && at[1] != "(")
      source.file_name = "main.mjs";
  }
  return source;
}

}  // namespace babyshark
