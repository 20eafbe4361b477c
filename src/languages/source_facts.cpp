#include "languages/source_facts.h"

#include "core/strings.h"
#include "languages/file_names.h"

namespace babyshark {
namespace {

/// "a.b.C", from the names and dots that start at token `i`.
std::string dotted_name(const std::vector<Token>& tokens, std::size_t i) {
  std::string name;
  for (; i < tokens.size() &&
         (tokens[i] == "." || (tokens[i].is_name() && (name.empty() || name.ends_with('.'))));
       ++i)
    name += tokens[i].text;
  return name;
}

/// Where the files of what a statement imports would be, from the program's own folder.
std::vector<std::string> places_of(const std::string& name, bool is_quoted) {
  if (name.starts_with('/')) return {};
  if (is_quoted) return {name, name + ".js", name + ".cjs", name + ".json"};
  const std::string first = split(name.substr(name.starts_with('.') ? 1 : 0), '.')[0];
  if (first.empty() || is_any_of(first, {"java", "javax", "kotlin", "static"})) return {};
  // The tree of a Java package may start some folders up.
  const std::string path = replaced(name.substr(0, name.rfind('.')), ".", "/");
  return {first, first + ".py", first + ".rs", "../" + path, "../../" + path, "../../../" + path};
}

std::vector<Mention> imports_from_beside(const std::vector<Token>& tokens, Syntax syntax,
                                         const BuildContext& context) {
  constexpr int most_looks = 100;
  std::vector<Mention> imports;
  int looks = 0;
  for (std::size_t i = 0; i + 1 < tokens.size() && looks < most_looks; ++i) {
    if (tokens[i].is_string ||
        !is_any_of(tokens[i].text, {"import", "from", "include", "require", "mod"}))
      continue;
    const std::size_t next = i + (tokens[i + 1] == "(" && i + 2 < tokens.size() ? 2 : 1);
    const bool is_quoted = tokens[next].is_string;
    const std::string name = is_quoted ? std::string(tokens[next].text) : dotted_name(tokens, next);
    if (!is_quoted && syntax == Syntax::javascript) continue;  // As in `import name from`.
    const std::vector<std::string> places = places_of(name, is_quoted);
    ++looks;
    if (!name.empty() && std::any_of(places.begin(), places.end(), [&](const std::string& place) {
          return context.is_beside_source(place);
        }))
      imports.push_back({name, tokens[i].line});
  }
  return imports;
}

/// Even in a comment, where it shows that the author means to find it.
bool has_a_lone_nine(std::string_view source) {
  const auto is_digit_at = [&](std::size_t at) {
    return at < source.size() && std::isdigit(source[at] & 0xFF) != 0;
  };
  for (std::size_t at = 0; (at = source.find('9', at)) != npos; ++at) {
    if (!is_digit_at(at - 1) && !is_digit_at(at + 1)) return true;
  }
  return false;
}

/// By the code of its character, or by a test for more than the biggest fish.
bool could_find_a_nine(const std::vector<Token>& tokens) {
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const bool is_compared =
        tokens[i - 1] == ">" || tokens[i - 1] == "<" ||
        (tokens[i - 1] == "=" && (tokens[i - 2] == ">" || tokens[i - 2] == "<"));
    const bool is_loop_bound = i + 1 < tokens.size() && tokens[i + 1] == ";";
    if (tokens[i] == "57" ||
        (is_compared && !is_loop_bound && is_any_of(tokens[i].text, {"6", "7", "8"})))
      return true;
  }
  return false;
}

}  // namespace

SourceFacts find_source_facts(std::string_view source, const Language& language,
                              const BuildContext& context) {
  constexpr std::size_t tokens_of_a_whole_program = 200;
  const std::vector<Token> tokens = tokenize(source, language.syntax);
  SourceFacts facts = {.imports_from_beside = imports_from_beside(tokens, language.syntax, context),
                       .lacks_a_nine = tokens.size() >= tokens_of_a_whole_program &&
                                       !has_a_lone_nine(source) && !could_find_a_nine(tokens)};
  for (const FileName& file : find_file_names(tokens)) {
    if (file.use != FileName::Use::written || file.path.starts_with("/dev/")) continue;
    const std::size_t start =
        file.after_folder ? std::min(file.path.find_first_not_of('/'), file.path.size()) : 0;
    facts.files_written.push_back({std::string(file.path.substr(start)), file.line});
  }
  const auto crlf = std::find_if(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.is_string && has(token.text, R"(\r\n)");
  });
  if (crlf != tokens.end()) facts.crlf_line = crlf->line;
  return facts;
}

}  // namespace babyshark
