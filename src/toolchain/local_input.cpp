#include "toolchain/local_input.h"

#include "core/strings.h"
#include "os/encoding.h"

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

/// The file that Python, Node or Java says it could not open, within `folder`; or nothing.
std::string missed_file(const std::string& errors, const fs::path& folder) {
  for (const auto& [before, after] : {std::pair{"No such file or directory: '", "'"},
                                      {"directory, open '", "'"},
                                      {"FileNotFoundException: ", " ("}}) {
    if (!has(errors, before)) continue;
    const std::string rest = errors.substr(errors.find(before) + std::string_view(before).size());
    // Python doubles a backslash.
    std::string name =
        replaced(replaced(rest.substr(0, rest.find(after)), R"(\\)", "/"), "\\", "/");
    name = replaced(name, folder.generic_string() + "/", "");
    if (!fs::path(name).has_root_path() && !has(name, "..")) return name;
  }
  return "";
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

std::vector<std::string> needed_input_names(Runner& runner, Job job, const fs::path& folder,
                                            std::vector<std::string> names) {
  if (names.empty()) return {};
  job.limits.cpu = std::min(job.limits.cpu, Seconds(1));
  const auto try_two_boards = [&] {
    Job other = job;
    job.input = "2\n1 9\n0 0\n";  // The answers are 1 and 4.
    other.input = "3\n1 0 0\n0 0 0\n0 0 9\n";
    return runner.run_all({job, other});
  };
  const auto sees_the_board = [](const std::vector<Run>& runs) {
    return runs[0].succeeded() && runs[1].succeeded() && runs[0].out != runs[1].out;
  };
  const auto is_right = [](const std::vector<Run>& runs) {
    return runs[0].out.starts_with('1') && runs[1].out.starts_with('4');
  };

  const std::vector<Run> without = try_two_boards();
  if (is_right(without)) return {};
  if (std::string name = missed_file(to_utf8(without[0].err), folder); !name.empty())
    names.insert(names.begin(), std::move(name));
  job.input_names = names;
  if (sees_the_board(try_two_boards()) && !sees_the_board(without)) return names;
  for (const std::string& name : std::vector(names)) names.push_back((folder / name).string());
  job.input_names = names;
  const std::vector<Run> with = try_two_boards();
  const bool differs = with[0].out != without[0].out || with[1].out != without[1].out ||
                       with[0].end != without[0].end || with[0].err != without[0].err;
  return is_right(with) || (differs && !sees_the_board(without)) ? names
                                                                 : std::vector<std::string>{};
}

}  // namespace babyshark
