#include "babyshark/solve.h"
#include "cli/commands.h"
#include "judge/examples.h"
#include "view/explain.h"
#include "view/story.h"

namespace babyshark {

const Deviation* require_mistake(const Voice& voice, const std::string& name) {
  const Deviation* const mistake = find_deviation(name);
  if (mistake == nullptr) throw Refusal{voice.say("usage.no-such-mistake", clean(name))};
  return mistake;
}

int mistakes_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const bool all = options.operands.empty();
  for (const Deviation* mistake :
       all ? mistakes() : Deviations{require_mistake(voice, options.operands[0])}) {
    const Board board = smallest_board(*mistake).value_or(Board(min_board_size, {}));
    if (!all) {
      console.print(to_text(board) + "\n" + explain_mistakes(voice, record_hunt(board), {mistake}));
      continue;
    }
    const Outcome got = predict(rules_with({mistake}), board).outcome;
    const std::string result = mistake->showcase != nullptr ? voice.say_of("symptom", mistake->id)
                                                            : tell_outcome(voice, got);
    console.print(voice.paint(Ink::bold, std::string(mistake->id)) + "\n" +
                  to_block(wrap(tell_deviation(voice, *mistake), 76), 2));
    // A long board is broken after a slash, and is still read whole when pasted.
    std::string text = to_slashed(board);
    const std::size_t line = (board.size() + 1) * static_cast<std::size_t>(64 / (board.size() + 1));
    for (std::size_t at = line; at < text.size(); at += line + 3) text.insert(at, "\n  ");
    console.print("  " + voice.paint(Ink::cyan, text) + "  " +
                  voice.say("mistakes.result", solve(board), result) + "\n\n");
  }
  if (all) console.print(voice.say("mistakes.more") + "\n");
  return 0;
}

}  // namespace babyshark
