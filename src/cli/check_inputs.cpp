#include "cli/check_inputs.h"

#include "babyshark/solve.h"
#include "cli/boards.h"
#include "core/read/strict.h"
#include "text/encoding.h"
#include "toolchain/source.h"
#include "view/errors.h"
#include "view/text.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// Says what else it holds that may be a solution.
std::vector<fs::path> solutions_in(Console& console, const fs::path& folder) {
  const Messages& messages = console.messages;
  const auto skip = [&](const fs::path& path, const std::string& why) {
    console.warn(messages.say("group.skipped", clean(path.string()), why));
  };
  const Walk walk(folder);
  std::vector<fs::path> found;
  for (const fs::path& path : walk.files) {
    if (language_of(path) != nullptr) found.push_back(path);
    if (const ForeignLanguage* foreign = foreign_language_of(path))
      skip(path, tell_note(messages, lacking(*foreign, path)));
  }
  for (const auto& [path, cause] : walk.unreadable) skip(path, describe_errno(messages, cause));
  for (const fs::path& path : walk.passed_over) {
    if (path.filename() != ".git") skip(path, messages.say("group.hidden"));
  }
  warn_of_links(console, walk);
  return found;
}

}  // namespace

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

std::vector<Board> read_tests(Console& console, const fs::path& folder,
                              std::vector<fs::path>& inputs) {
  const Walk walk(folder);
  for (const auto& [path, cause] : walk.unreadable)
    throw Refusal{clean(path.string()) + ": " + describe_errno(console.messages, cause)};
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
  if (boards.empty()) throw Refusal{console.messages.say("usage.no-tests", clean(folder.string()))};
  return boards;
}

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
  throw Refusal{describe(console.messages, is_text ? "--board" : given, std::get<ReadError>(read))};
}

std::string read_piped(Console& console, const Options& options) {
  const auto programs = std::count(options.operands.begin(), options.operands.end(), "-") +
                        (options.against == "-" ? 1 : 0);
  if (programs == 0) return "";
  if (programs > 1 || options.board == "-") throw Refusal{console.messages.say("usage.one-input")};
  if (is_interactive(standard_input) && is_interactive(standard_error))
    console.warn(console.messages.say("input.waiting-for-code", end_of_input_keys));
  return read_to_end(standard_input, "-", most_bytes_of("any.ipynb"));
}

OtherVersion read_other(Console& console, const fs::path& given, const fs::path& own,
                        const CheckPlan& plan) try {
  const ScratchFolder folder(temporary_folder());
  const fs::path file = given == "-" ? save_piped(plan, folder.path()) : given;
  const Language *const ours = language_of(own), *const theirs = language_of(given);
  if (ours != nullptr && theirs != nullptr && ours != theirs)
    throw Refusal{
        console.messages.say("usage.other-language", clean(given.string()), clean(own.string()))};
  return {(given == "-" ? file.filename() : file).string(), decode_file(read_source(file).bytes)};
} catch (const Trouble& trouble) {
  throw Refusal{clean(given.string()) + ": " + tell_note(console.messages, trouble)};
}

void warn_of_links(Console& console, const Walk& walk) {
  for (const fs::path& path : walk.links)
    console.warn(console.messages.say("group.skipped", clean(path.string()),
                                      console.messages.say("group.link")));
}

}  // namespace babyshark
