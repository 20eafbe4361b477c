#include "babyshark/solve.h"
#include "cli/commands.h"
#include "judge/smallest_board.h"
#include "view/explain.h"
#include "view/story.h"

namespace babyshark {

const Mistake* require_mistake(const Voice& voice, const std::string& name) {
  const Mistake* const mistake = find_mistake(name);
  if (mistake == nullptr) throw Refusal{voice.say("usage.no-such-mistake", clean(name))};
  return mistake;
}

int mistakes_command(Console& console, const Options& options) {
  const Voice& voice = console.voice;
  const bool all = options.operands.empty();
  for (const Mistake* mistake :
       all ? mistakes() : Mistakes{require_mistake(voice, options.operands[0])}) {
    const Board board = smallest_board(*mistake).value_or(Board(min_board_size, {}));
    if (!all) {
      console.print(to_text(board) + "\n" + explain_mistakes(voice, record_hunt(board), {mistake}));
      continue;
    }
    const Outcome got = predict(rules_with({mistake}), board).outcome;
    const std::string result = mistake->symptom() != nullptr ? voice.say_of("symptom", mistake->id)
                                                             : tell_outcome(voice, got);
    console.print(voice.paint(Ink::bold, std::string(mistake->id)) + "\n" +
                  to_block(wrap(tell_mistake(voice, *mistake), 76), 2));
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
