#include "babyshark/solve.h"
#include "cli/commands.h"
#include "judge/smallest_board.h"
#include "view/explain.h"
#include "view/story.h"

namespace babyshark {

const Mistake* require_mistake(const Messages& messages, const std::string& name) {
  const Mistake* const mistake = find_mistake(name);
  if (mistake == nullptr) throw Refusal{messages.say("usage.no-such-mistake", clean(name))};
  return mistake;
}

int mistakes_command(Console& console, const Options& options) {
  const Messages& messages = console.messages;
  const bool all = options.operands.empty();
  for (const Mistake* mistake :
       all ? mistakes() : Mistakes{require_mistake(messages, options.operands[0])}) {
    const Board board = smallest_board(*mistake).value_or(Board(min_board_size, {}));
    if (!all) {
      console.print_styled(to_text(board) + "\n" +
                           explain_mistakes(messages, compare(board, {mistake}), {mistake}));
      continue;
    }
    const Outcome got = predict(rules_with({mistake}), board).outcome;
    const std::string result = mistake->symptom() != nullptr
                                   ? messages.say_of("symptom", mistake->id)
                                   : tell_outcome(messages, got);
    console.print_styled(styled(Style::bold, std::string(mistake->id)) + "\n" +
                         to_block(wrap(tell_mistake(messages, *mistake), 76), 2));
    // A long board is broken after a slash, and is still read whole when pasted.
    std::string text = to_slashed(board);
    const std::size_t line = (board.size() + 1) * static_cast<std::size_t>(64 / (board.size() + 1));
    for (std::size_t at = line; at < text.size(); at += line + 3) text.insert(at, "\n  ");
    console.print_styled("  " + styled(Style::cyan, text) + "  " +
                         messages.say("mistakes.result", solve(board), result) + "\n\n");
  }
  if (all) console.print(messages.say("mistakes.more") + "\n");
  return 0;
}

}  // namespace babyshark
