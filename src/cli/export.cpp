#include <fmt/format.h>

#include "babyshark/solve.h"
#include "cli/commands.h"
#include "judge/suite.h"
#include "view/embedded.h"
#include "view/text.h"

namespace babyshark {
namespace {

void add_case(std::vector<File>& files, const std::string& stem, const Board& board,
              const std::string& answer_extension) {
  files.push_back({stem + ".in", to_text(board)});
  files.push_back({stem + answer_extension, as_text(solve(board)) + "\n"});
}

/// Numbered, as judges run their tests in order of name.
void add_suite(std::vector<File>& files, const std::string& folder,
               const std::string& answer_extension) {
  int number = 0;
  for (const Case& test : suite())
    add_case(files, fmt::format("{}{:03}-{}", folder, ++number, test.name), test.board,
             answer_extension);
}

/// Knows only the little LaTeX that our statements use.
std::string as_html(std::string_view latex) {
  std::string html = "<section>";
  for (std::string line : split_lines(latex)) {
    for (const auto& [from, to] : {std::pair{"$", ""}, {"~", " "}, {"\\times", "×"}, {"\\le", "≤"}})
      line = replaced(line, from, to);
    if (line.starts_with("\\problemname{") || line.starts_with("\\section*{")) {
      line = line.substr(line.find('{') + 1);
      line = "<h2>" + line.substr(0, line.find('}')) + "</h2><p>";
    }
    if (!line.starts_with('\\') && !line.starts_with('%'))
      html += (line.empty() ? "<p>" : line) + "\n";
  }
  return html + "</section>\n";
}

std::vector<File> icpc_package() {
  std::vector<File> files = {
      {"problem.yaml", std::string(embedded::metadata)},
      // DOMjudge reads these two, and neither LaTeX nor a time limit in problem.yaml.
      {".timelimit", "2\n"},
      {"problem_statement/problem.html", "<!doctype html>\n<meta charset=\"utf-8\">\n" +
                                             as_html(embedded::statement_en) +
                                             as_html(embedded::statement_ko)},
      {"problem_statement/problem.en.tex", std::string(embedded::statement_en)},
      {"problem_statement/problem.ko.tex", std::string(embedded::statement_ko)},
      {"input_validators/validator.cpp", std::string(embedded::validator)},
      {"submissions/accepted/solution.cpp", std::string(embedded::solution)}};
  add_case(files, "data/sample/1", Board(3, {2, 0}, {1, 0, 2, 3, 2, 0, 0, 0, 1}), ".ans");
  add_case(files, "data/sample/2", Board(3, {0, 0}, {0, 4, 1, 2, 0, 4, 0, 0, 0}), ".ans");
  add_suite(files, "data/secret/", ".ans");
  return files;
}

}  // namespace

int export_command(Console& console, const Options& options) {
  const Messages& messages = console.messages;
  if (options.operands.empty() || options.operands[0].empty())
    throw Refusal{messages.say("usage.no-folder")};
  const fs::path folder = options.operands[0];
  const fs::path target = fs::weakly_canonical(fs::absolute(folder));  // As in "nope/../full".
  if (fs::is_directory(target) && !fs::is_empty(target) && !options.force)
    throw Refusal{messages.say("usage.folder-not-empty", clean(folder.string()))};

  std::vector<File> files;
  if (options.format == "icpc") {
    files = icpc_package();
  } else if (options.format == "numbered") {
    for (const Case& test : suite())
      add_case(files, as_text(files.size() / 2 + 1), test.board, ".out");
  } else {
    add_suite(files, "", ".out");
  }
  write_tree(folder, files);
  console.print(messages.say("export.done", files.size(), clean(folder.string())) + "\n");
  return 0;
}

}  // namespace babyshark
