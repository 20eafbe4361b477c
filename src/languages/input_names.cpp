#include "languages/input_names.h"

#include "core/strings.h"

namespace babyshark {
namespace {

bool names_input(const std::vector<Token>& tokens, std::size_t i, bool has_dev_stdin) {
  const std::string_view name = tokens[i].text;
  if (!tokens[i].is_string || name.empty() || name.size() > 250 || has(name, "\n") ||
      (name.starts_with("/dev/") && (has_dev_stdin || name != "/dev/stdin")))
    return false;

  const auto near = [&](int offset) {
    return i + offset < tokens.size() ? tokens[i + offset] : Token{};
  };
  // As in `open("a")`, or `ifstream in("a")`.
  const auto given_to = [&](std::initializer_list<std::string_view> callees) {
    return near(-1) == "(" &&
           (is_any_of(near(-2).text, callees) || is_any_of(near(-3).text, callees));
  };
  const Token mode = near(2) == "mode" ? near(4) : near(2);
  if (near(1) == "," && mode.is_string && mode.text.starts_with('w')) return false;
  if (given_to({"ofstream", "FileWriter", "PrintWriter", "PrintStream", "FileOutputStream",
                "writeFileSync", "Create", "create"}))
    return false;
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  return given_to({"open", "Open", "fopen", "freopen", "ifstream", "File", "FileInputStream",
                   "FileReader", "readFileSync", "createReadStream"}) ||
         name.ends_with("dev/stdin") ||
         is_any_of(extension, {".txt", ".TXT", ".in", ".inp", ".dat"});
}

}  // namespace

std::string find_input_names(std::string_view text, const std::vector<Token>& tokens,
                             bool has_dev_stdin, std::vector<std::string>& names) {
  std::string rewritten;
  for (std::size_t i = 1; i < tokens.size() && names.size() < 16; ++i) {
    if (!names_input(tokens, i, has_dev_stdin)) continue;
    std::string_view path = tokens[i].text;
    const bool after_folder =
        path != "/dev/stdin" && (tokens[i - 1] == "+" || tokens[i - 1] == "," ||
                                 has(path, "}"));  // As in __dirname + "/in.txt".
    path.remove_prefix(path.rfind('}') + 1);
    if (!has(path, "..") && path.find_first_of("\\:") == npos &&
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

}  // namespace babyshark
