#include "view/explain.h"

#include "babyshark/solve.h"
#include "cli/boards.h"
#include "cli/commands.h"
#include "view/hunt_json.h"

namespace babyshark {

int explain_command(Console& console, const Options& options) {
  const Messages& messages = console.messages;
  if (options.meal && (options.json || !options.mistakes.empty())) {
    throw Refusal{messages.say("usage.clash", "--meal", options.json ? "--json" : "--mistake")};
  }
  BoardFile file(console, or_standard_input(options.operands)[0]);
  file.for_each([&](const Board& board) {
    if (!options.mistakes.empty())
      file.require_size(board, max_drawn_size, "input.too-large-to-compare");
    if (options.json) {
      const std::int64_t seconds = solve(board);
      write_hunt_json(Hunt(board), seconds, compare_if_any(board, options.mistakes),
                      [&](std::string_view piece) { console.print(piece); });
      console.print("\n");
      return seconds;
    }
    file.require_size(board, max_drawn_size, "input.too-large-to-show");
    const Record record = record_hunt(board);
    if (options.meal && (*options.meal < 1 || *options.meal > record.count()))
      throw Refusal{messages.say("usage.no-such-meal", *options.meal, record.count())};
    if (console.printed() > 0) console.print("\n" + std::string(40, '-') + "\n\n");
    if (options.meal) {
      const int meal = static_cast<int>(*options.meal);
      console.print_styled(explain_meal(messages, record, meal, survey(record.after(meal - 1))));
    } else if (options.mistakes.empty()) {
      console.print_styled(explain_hunt(messages, record));
    } else {
      console.print_styled(
          explain_mistakes(messages, compare(board, options.mistakes), options.mistakes));
    }
    return record.seconds();
  });
  return 0;
}

}  // namespace babyshark
