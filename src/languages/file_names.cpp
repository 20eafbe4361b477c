#include "languages/file_names.h"

#include <optional>

#include "core/source_facts.h"
#include "core/strings.h"

namespace babyshark {
namespace {

using Use = FileName::Use;
using Tokens = std::vector<Token>;

/// A statement is seldom longer, and a source of a megabyte must not take long.
constexpr std::size_t longest_statement = 60;
constexpr std::size_t most_names = 16;

Token at(const Tokens& tokens, std::size_t i) { return i < tokens.size() ? tokens[i] : Token{}; }

/// The bracket that is open at token `i`, within its statement.
std::optional<std::size_t> bracket_around(const Tokens& tokens, std::size_t i) {
  int depth = 0;
  for (std::size_t back = 1; back <= std::min(i, longest_statement) && tokens[i - back] != ";";
       ++back) {
    depth += tokens[i - back] == ")" ? 1 : tokens[i - back] == "(" ? -1 : 0;
    if (depth < 0) return i - back;
  }
  return std::nullopt;
}

/// By the mode among the arguments that follow token `i`, as in "w", mode="a" or ios::out.
Use use_by_mode(const Tokens& tokens, std::size_t i, std::size_t bracket) {
  for (std::size_t k = i + 1; k < tokens.size() && bracket_around(tokens, k) >= bracket; ++k) {
    const Token& token = tokens[k];
    const bool is_mode = token.is_string && token.text.size() <= 3 &&
                         token.text.find_first_not_of("rwaxbt+") == npos;
    if ((is_mode && token.text.find_first_of("wax+") != npos) || token == "out" || token == "app")
      return Use::written;
  }
  return Use::read;
}

/// Going by the calls around token `i`, from the inside out.
Use use_at(const Tokens& tokens, std::size_t i) {
  for (auto bracket = bracket_around(tokens, i); bracket;
       bracket = bracket_around(tokens, *bracket)) {
    // As in `open("a")`, or `ifstream in("a")`.
    const auto calls = [&](std::initializer_list<std::string_view> names) {
      return is_any_of(at(tokens, *bracket - 1).text, names) ||
             (at(tokens, *bracket - 1).is_name() &&
              is_any_of(at(tokens, *bracket - 2).text, names));
    };
    if (calls({"ofstream", "FileWriter", "PrintWriter", "PrintStream", "FileOutputStream",
               "newBufferedWriter", "writeFileSync", "appendFileSync", "createWriteStream",
               "Create", "create"}))
      return Use::written;
    if (calls({"ifstream", "FileInputStream", "FileReader", "Scanner", "newBufferedReader",
               "readAllLines", "readFileSync", "createReadStream", "Open"}))
      return Use::read;
    if (calls({"open", "fopen", "freopen"})) return use_by_mode(tokens, i, *bracket);
  }
  return Use::unknown;
}

/// The variable that the statement around token `i` assigns, or nothing.
std::string_view variable_set_at(const Tokens& tokens, std::size_t i) {
  for (std::size_t k = i; k > 1 && i - k < longest_statement &&
                          tokens[k - 1].line + 1 >= tokens[i].line && tokens[k - 1] != ";";
       --k) {
    if (tokens[k - 1] == "=" && tokens[k] != "=" && tokens[k - 2].is_name())
      return tokens[k - 2].text;
  }
  return "";
}

/// Of the string at `i`, or of the variable that it goes into. One write outweighs every read.
Use use_of(const Tokens& tokens, std::size_t i) {
  Use use = use_at(tokens, i);
  const std::string_view variable = use == Use::unknown ? variable_set_at(tokens, i) : "";
  for (std::size_t k = 0; !variable.empty() && k < tokens.size(); ++k) {
    if (tokens[k] == variable) use = std::max(use, use_at(tokens, k));
  }
  return use;
}

/// Whether the string is the first argument of a call, or ends as a file's name does.
bool may_name_a_file(const Tokens& tokens, std::size_t i) {
  const std::string_view name = tokens[i].text;
  if (!tokens[i].is_string || name.empty() || name.size() > 250 || has(name, "\n")) return false;
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  const bool is_first_argument =
      at(tokens, i - 1) == "(" || (at(tokens, i - 1) == "r" && at(tokens, i - 2) == "(");
  return name.ends_with("dev/stdin") ||
         is_any_of(extension, {".txt", ".TXT", ".in", ".inp", ".dat", ".out", ".log"}) ||
         (is_first_argument && use_at(tokens, i) != Use::unknown);
}

}  // namespace

std::vector<FileName> find_file_names(const std::vector<Token>& tokens) {
  std::vector<FileName> files;
  for (std::size_t i = 1; i < tokens.size() && files.size() < most_names; ++i) {
    if (!may_name_a_file(tokens, i)) continue;
    const std::string_view path = tokens[i].text;
    const bool after_folder =
        path != "/dev/stdin" && (tokens[i - 1] == "+" || tokens[i - 1] == "," || has(path, "}"));
    files.push_back(
        {path.substr(path.rfind('}') + 1), tokens[i].line, use_of(tokens, i), after_folder});
  }
  return files;
}

LocalInput fit_local_input(std::string_view text, const std::vector<FileName>& files,
                           bool has_dev_stdin) {
  LocalInput input;
  for (const auto& [path, line, use, after_folder] : files) {
    const bool lacks_stdin = path == "/dev/stdin" && !has_dev_stdin;
    if (use == Use::written || (path.starts_with("/dev/") && !lacks_stdin)) continue;
    const std::string_view inner =
        path.substr(after_folder ? std::min(path.find_first_not_of('/'), path.size()) : 0);
    if (!leads_outside(inner) && !has(inner, "\\")) {
      input.names.emplace_back(inner);
    } else if (use == Use::read || lacks_stdin) {
      input.names.emplace_back(stand_in_input);
      if (input.replaced_path.empty()) input.replaced_path = path;
      input.text.append(text.data(), inner.data()).append(stand_in_input);
      text.remove_prefix(path.data() + path.size() - text.data());
    }
  }
  input.text += text;
  return input;
}

}  // namespace babyshark
