#include "judge/smallest_board.h"

#include "babyshark/solve.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {

namespace {

bool have_same_meals(const Rules& a, const Rules& b, const Board& board) {
  const Record first = attempt(a, board).record, second = attempt(b, board).record;
  return meals_in_common(first, second) == std::max(first.count(), second.count());
}

}  // namespace

std::optional<Board> smallest_board(const Mistake& mistake, const Mistakes& others) {
  if (const Symptom* symptom = mistake.symptom()) return symptom->board;
  const Rules alone = rules_with({&mistake});
  const Rules together = rules_with(others);
  const FirstFailing first_failing =
      [&](std::span<const Board> boards) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const Outcome outcome = predict(alone, boards[i]).outcome;
      if (outcome != Outcome{.seconds = solve(boards[i])} &&
          (others.empty() || (outcome == predict(together, boards[i]).outcome &&
                              have_same_meals(alone, together, boards[i]))))
        return i;
    }
    return std::nullopt;
  };
  std::vector<Board> boards = suite_boards();
  if (!first_failing(boards)) boards = every_trip(0, true);
  if (const std::optional<std::size_t> found = first_failing(boards))
    return shrink(boards[*found], first_failing, 1500);
  return others.empty() ? std::nullopt : smallest_board(mistake);
}

}  // namespace babyshark
