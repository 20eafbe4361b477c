#include "judge/source.h"

#include <algorithm>

#include "judge/encoding.h"

namespace babyshark {
namespace {

constexpr auto npos = std::string_view::npos;

/// Enough of a program's syntax to tell code from comments and strings.
struct Piece {
  std::string_view text;  // A name, one mark, or the inside of a string.
  bool is_string = false;

  bool operator==(std::string_view code) const { return !is_string && text == code; }
};

bool is_name_part(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

/// The length of the string that `text` starts with, quotes included, or 0.
std::size_t string_length(std::string_view text, std::string_view quote) {
  const bool one_line = quote == "'" || quote == "\"";
  for (std::size_t at = quote.size(); at < text.size() && !(one_line && text[at] == '\n');
       at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
  }
  return 0;
}

std::vector<Piece> cut_into_pieces(std::string_view text, bool python) {
  std::vector<Piece> pieces;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(std::min(length, text.size()))) {
    const std::string_view quote =
        text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
    if (text.starts_with(python ? "#" : "//")) {
      length = text.find('\n');
    } else if (!python && text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (is_any_of(quote.substr(0, 1), {"\"", "'", "`"}) && string_length(text, quote) > 0) {
      length = string_length(text, quote);
      pieces.push_back({text.substr(quote.size(), length - 2 * quote.size()), true});
    } else {
      length = std::max<std::size_t>(
          1, std::find_if_not(text.begin(), text.end(), is_name_part) - text.begin());
      if (std::isspace(static_cast<unsigned char>(text[0])) == 0)
        pieces.push_back({text.substr(0, length)});
    }
  }
  return pieces;
}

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
    } else if (!at->is_string && is_any_of(at->text, {"class", "enum", "interface"}) &&
               is_name_part(at[1].text[0])) {
      declared = (enclosing.empty() ? package : enclosing.back().second + "$").append(at[1].text);
      if (std::exchange(is_public, false)) source.file_name = std::string(at[1].text) + ".java";
    } else if (*at == "{") {
      if (!declared.empty()) enclosing.emplace_back(depth, std::exchange(declared, ""));
      ++depth;
    } else if (*at == "}" && !enclosing.empty() && enclosing.back().first == --depth) {
      enclosing.pop_back();
    } else if (*at == "void" && at[1] == "main" && at[2] == "(" && !enclosing.empty()) {
      const std::string& owner = enclosing.back().second;
      if (source.main_class.empty() || package + source.file_name == owner + ".java")
        source.main_class = owner;
    }
  }
}

bool names_input(const std::vector<Piece>& pieces, std::size_t i) {
  const std::string_view name = pieces[i].text;
  const auto near = [&](int offset) {
    return i + offset < pieces.size() ? pieces[i + offset] : Piece{};
  };
  if (!pieces[i].is_string || name.empty() || name.size() > 250 || name.find('\n') != npos ||
      name.starts_with("/dev/"))
    return false;
  if (near(1) == "," && near(2).is_string && near(2).text.starts_with('w')) return false;
  const bool opened =
      near(-1) == "(" &&
      (near(-3) == "ifstream" ||
       is_any_of(near(-2).text, {"open", "Open", "fopen", "freopen", "File", "FileInputStream",
                                 "FileReader", "readFileSync", "createReadStream"}));
  return opened || name.ends_with("dev/stdin") ||
         is_any_of(fs::path(name).extension().native(), {".txt", ".TXT", ".in", ".inp", ".dat"});
}

/// Lists the input files. A path that leads out of the folder is rewritten to one inside it.
std::string find_input_names(std::string_view text, const std::vector<Piece>& pieces,
                             std::vector<std::string>& names) {
  std::string rewritten;
  for (std::size_t i = 1; i < pieces.size() && names.size() < 16; ++i) {
    if (!names_input(pieces, i)) continue;
    std::string_view path = pieces[i].text;
    const bool after_folder = pieces[i - 1] == "+" || pieces[i - 1] == "," ||
                              path.find('}') != npos;  // As in __dirname + "/in.txt".
    path.remove_prefix(path.rfind('}') + 1);
    if (path.find("..") == npos && path.find_first_of("\\:") == npos &&
        (after_folder || !path.starts_with('/'))) {
      names.emplace_back(path.substr(std::min(path.find_first_not_of('/'), path.size())));
      continue;
    }
    names.emplace_back("input.txt");
    rewritten.append(text.data(), path.data())
        .append(after_folder && path.starts_with('/') ? "/" : "")
        .append(names.back());
    text.remove_prefix(path.data() + path.size() - text.data());
  }
  return rewritten.append(text);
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
