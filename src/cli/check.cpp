#include "babyshark/solve.h"
#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "core/read/strict.h"
#include "os/programs.h"
#include "os/walk.h"
#include "view/errors.h"
#include "view/group.h"
#include "view/json.h"
#include "view/page.h"
#include "view/progress.h"
#include "view/report.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// Adds the files that it reads to `inputs`.
std::vector<Board> read_tests(Console& console, const fs::path& folder,
                              std::vector<fs::path>& inputs) {
  const Walk walk(folder);
  for (const auto& [path, cause] : walk.unreadable)
    throw Refusal{clean(path.string()) + ": " + describe_errno(console.voice, cause)};
  warn_of_links(console, walk);
  std::vector<Board> boards;
  for (const fs::path& path : walk.files) {
    if (lower_case(path.extension().string()) != ".in") continue;
    inputs.push_back(path);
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

/// Says what else it holds that may be a solution.
std::vector<fs::path> solutions_in(Console& console, const fs::path& folder) {
  const Voice& voice = console.voice;
  const auto skip = [&](const fs::path& path, const std::string& why) {
    console.warn(voice.say("group.skipped", clean(path.string()), why));
  };
  const Walk walk(folder);
  std::vector<fs::path> found;
  for (const fs::path& path : walk.files) {
    if (language_of(path) != nullptr) found.push_back(path);
    if (const ForeignLanguage* foreign = foreign_language_of(path))
      skip(path, tell_note(voice, lacking(*foreign, path)));
  }
  for (const auto& [path, cause] : walk.unreadable) skip(path, describe_errno(voice, cause));
  for (const fs::path& path : walk.passed_over) {
    if (path.filename() != ".git") skip(path, voice.say("group.hidden"));
  }
  warn_of_links(console, walk);
  return found;
}

/// Folders give way to the solutions in them. One that has none stays, to be reported.
std::vector<fs::path> find_solutions(Console& console, const std::vector<std::string>& operands) {
  std::vector<fs::path> solutions;
  for (const fs::path path : operands) {
    std::error_code ignored;
    std::vector<fs::path> found;
    if (fs::is_directory(path, ignored)) found = solutions_in(console, path);
    if (found.empty()) found.push_back(path);
    solutions.insert(solutions.end(), found.begin(), found.end());
  }
  return solutions;
}

void write_outputs(Console& console, const Options& options, const Report& report) {
  const std::optional<Board> board = report.failure ? report.failure->board : report.only_board;
  if (!options.save.empty() && board) {
    if (!options.force) back_up(console, options.save, to_text(*board));
    write_output(console, options.save, to_text(*board));
  }
  if (!options.save.empty() && !board)
    console.warn(console.voice.say("report.nothing-to-save", clean(options.save)));
  if (!options.html.empty()) write_output(console, options.html, make_page(console.voice, report));
}

}  // namespace

void warn_of_links(Console& console, const Walk& walk) {
  for (const fs::path& path : walk.links)
    console.warn(
        console.voice.say("group.skipped", clean(path.string()), console.voice.say("group.link")));
}

int check_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const Command& command = options.after_dashes;
  const std::vector<fs::path> files = find_solutions(console, options.operands);
  const std::size_t count = files.size() + (command.empty() ? 0 : 1);
  if (count == 0)
    throw Refusal{voice.say(
        options.html.empty() && options.save.empty() ? "usage.no-solution" : "usage.output-first",
        options.save.empty() ? "--html" : "--save")};
  if (count > 1 && !(options.save + options.html).empty())
    throw Refusal{voice.say("usage.one-solution", options.save.empty() ? "--html" : "--save")};
  if (!options.board.empty() && (!options.tests.empty() || options.plan.stress > Seconds()))
    throw Refusal{
        voice.say("usage.clash", "--board", options.tests.empty() ? "--stress" : "--tests")};
  if (!options.html.empty()) require_page(voice);

  Runner runner(options.jobs.value_or(usual_jobs()));
  CheckPlan plan = options.plan;
  std::vector<fs::path> inputs = files;
  inputs.insert(inputs.end(), command.begin(), command.end());
  inputs.emplace_back(options.board == "-" ? "/dev/stdin" : options.board);
  if (!options.tests.empty()) plan.own_boards = read_tests(console, options.tests, inputs);
  if (!options.board.empty()) plan.only_board = read_one_board(console, options.board);
  require_harmless(voice, {{options.save, Output::Kind::board}, {options.html, Output::Kind::page}},
                   inputs, options.force);

  std::vector<Report> reports;
  int status = 0;
  for (std::size_t i = 0; i < count; ++i) {
    {
      const std::string name = clean(i < files.size() ? files[i].string() : command[0]);
      ProgressLine line(
          voice, count > 1 ? "[" + as_text(i + 1) + "/" + as_text(count) + "] " + name : name);
      const Progress progress = [&](Stage stage, std::int64_t runs) { line.show(stage, runs); };
      reports.push_back(i < files.size() ? check_file(runner, files[i], plan, progress)
                                         : check_command_line(runner, command, plan, progress));
    }
    const Report& report = reports.back();
    status = std::max(status, exit_code_of(report));
    if (options.format == "json") console.print(report_json(voice.tongue, report));
    if (report.trouble) console.warn(clean(report.file) + ": " + tell_note(voice, *report.trouble));
    console.flush();
  }

  if (options.format == "markdown" || (options.format != "json" && count > 1)) {
    console.print(show_files(voice, reports, options.format == "markdown"));
  } else if (options.format != "json" && !reports[0].trouble) {
    console.print(
        show_report(voice, reports[0],
                    find_programs("babyshark").empty() ? clean(own_command()) : "babyshark"));
  }
  write_outputs(console, options, reports[0]);
  return status;
}

}  // namespace babyshark
