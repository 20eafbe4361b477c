#include "babyshark/solve.h"

#include "cli/boards.h"
#include "cli/commands.h"

namespace babyshark {

int solve_command(Console& console, const Options& options) {
  const auto answer = [&](const Board& board) {
    const std::int64_t seconds = solve(board);
    console.print(as_text(seconds) + '\n');
    return seconds;
  };
  for (const std::string& path : or_standard_input(options.operands)) {
    BoardFile file(console, path);
    if (options.strict) {
      answer(file.strict_board());
    } else {
      file.for_each(answer);
    }
  }
  return 0;
}

}  // namespace babyshark
