#include <fmt/format.h>

#include "babyshark/solve.h"
#include "cli/boards.h"
#include "cli/commands.h"
#include "core/read/strict.h"
#include "view/errors.h"
#include "view/group.h"
#include "view/json.h"
#include "view/page.h"
#include "view/progress.h"
#include "view/report.h"

namespace babyshark {
namespace {

/// In order of name, at any depth, leaving out hidden folders and those of packages and builds.
std::vector<fs::path> files_in(const fs::path& folder,
                               const std::function<bool(const fs::path&)>& wanted) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder,
                                              fs::directory_options::skip_permission_denied);
       entry != end(entry); ++entry) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name == "node_modules" || name == "CMakeFiles" ||
        name == "site-packages") {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored; !entry->is_directory(ignored) && wanted(entry->path())) {
      files.push_back(entry->path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::vector<Board> read_tests(Console& console, const fs::path& folder) {
  std::vector<Board> boards;
  for (const fs::path& path : files_in(folder, [](const fs::path& file) {
         return file.extension() == ".in" || file.extension() == ".IN";
       })) {
    BoardFile file(console, path.string());
    file.for_each([&](const Board& board) {
      // A right solution need not work past the original limits.
      if (const std::optional<ReadError> excess = check_original_limits(board, file.line()))
        file.refuse(*excess);
      return solve(boards.emplace_back(board));
    });
  }
  if (boards.empty()) throw Refusal{console.voice.say("usage.no-tests", clean(folder.string()))};
  return boards;
}

/// A file, or else the text of a board.
Board read_one_board(Console& console, const std::string& given) {
  std::error_code ignored;
  const bool is_text = given != "-" && !fs::exists(given, ignored) &&
                       std::none_of(given.begin(), given.end(), [](unsigned char c) {
                         return std::isalpha(c) != 0 || c > 0x7F;
                       });
  std::variant<Board, ReadError> read =
      is_text ? read_board(given) : BoardFile(console, given).only_board();
  if (const Board* board = std::get_if<Board>(&read)) {
    // A right solution need not work past the original limits.
    const std::optional<ReadError> excess = check_original_limits(*board, 1);
    if (!excess) return *board;
    read = *excess;
  }
  throw Refusal{describe(console.voice, is_text ? "--board" : given, std::get<ReadError>(read))};
}

/// Folders give way to the solutions in them. One that has none stays, to be reported.
std::vector<fs::path> find_solutions(const std::vector<std::string>& operands) {
  std::vector<fs::path> solutions;
  for (const fs::path path : operands) {
    std::error_code ignored;
    std::vector<fs::path> found;
    if (fs::is_directory(path, ignored) &&
        fs::directory_iterator(path, ignored) != fs::directory_iterator())
      found = files_in(path, language_of);
    if (found.empty()) found.push_back(path);
    solutions.insert(solutions.end(), found.begin(), found.end());
  }
  return solutions;
}

void keep_failure(Console& console, const Options& options, const Report& report) {
  const std::optional<Board> board = report.failure ? report.failure->board : report.only_board;
  for (const std::string& path : {options.save, options.html}) {
    if (!path.empty() && !board)
      console.warn(console.voice.say("report.nothing-to-save", clean(path)));
  }
  if (!board) return;
  if (!options.save.empty()) write_file(options.save, to_text(*board));
  if (!options.html.empty())
    write_file(options.html,
               make_page(console.voice, *board,
                         report.diagnosis ? report.diagnosis->model : Mistakes{}, &report));
}

}  // namespace

int check_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const Command& command = options.after_dashes;
  const std::vector<fs::path> files = find_solutions(options.operands);
  const std::size_t count = files.size() + (command.empty() ? 0 : 1);
  if (count == 0) throw Refusal{voice.say("usage.no-solution")};
  if (count > 1 && !(options.save + options.html).empty())
    throw Refusal{voice.say("usage.one-solution", options.save.empty() ? "--html" : "--save")};
  if (!options.board.empty() && (!options.tests.empty() || options.plan.stress > Seconds()))
    throw Refusal{
        voice.say("usage.clash", "--board", options.tests.empty() ? "--stress" : "--tests")};
  if (!options.html.empty()) require_page(voice);
  require_distinct(voice, options.board, options.html);
  for (const std::string& input : command.empty() ? Command{files[0].string()} : command) {
    for (const std::string& output : {options.save, options.html})
      require_distinct(voice, input, output);
  }

  Runner runner(options.jobs.value_or(std::min(available_cores(), 8)));
  CheckPlan plan = options.plan;
  if (!options.tests.empty()) plan.own_boards = read_tests(console, options.tests);
  if (!options.board.empty()) plan.only_board = read_one_board(console, options.board);

  std::vector<Report> reports;
  int status = 0;
  for (std::size_t i = 0; i < count; ++i) {
    {
      const std::string name = clean(i < files.size() ? files[i].string() : command[0]);
      ProgressLine line(voice, count > 1 ? fmt::format("[{}/{}] {}", i + 1, count, name) : name);
      const Progress progress = [&](Stage stage, std::int64_t runs) { line.show(stage, runs); };
      reports.push_back(i < files.size() ? check_file(runner, files[i], plan, progress)
                                         : check_command_line(runner, command, plan, progress));
    }
    const Report& report = reports.back();
    status = std::max(status, report.trouble                  ? exit_trouble
                              : report.verdict != Verdict::AC ? exit_rejected
                                                              : 0);
    if (options.format == "json") console.print(report_json(voice, report));
    if (report.trouble) console.warn(clean(report.file) + ": " + tell_note(voice, *report.trouble));
    console.flush();
  }

  if (options.format == "markdown") {
    console.print(show_markdown(voice, reports));
  } else if (options.format != "json" && count > 1) {
    console.print(show_table(voice, reports));
  } else if (options.format != "json" && !reports[0].trouble) {
    console.print(show_report(voice, reports[0],
                              find_tool("babyshark").empty() ? clean(own_command()) : "babyshark"));
  }
  keep_failure(console, options, reports[0]);
  return status;
}

}  // namespace babyshark
