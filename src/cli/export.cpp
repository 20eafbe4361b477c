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

std::vector<File> icpc_package() {
  std::vector<File> files = {
      {"problem.yaml", std::string(embedded::metadata)},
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
  const Voice& voice = console.voice;
  if (options.operands.empty() || options.operands[0].empty())
    throw Refusal{voice.say("usage.no-folder")};
  const fs::path folder = options.operands[0];
  if (fs::is_directory(folder) && !fs::is_empty(folder) && !options.force)
    throw Refusal{voice.say("usage.folder-not-empty", clean(folder.string()))};

  std::vector<File> files;
  if (options.format == "icpc") {
    files = icpc_package();
  } else {
    add_suite(files, "", ".out");
  }
  write_tree(folder, files);
  console.print(voice.say("export.done", files.size(), clean(folder.string())) + "\n");
  return 0;
}

}  // namespace babyshark
