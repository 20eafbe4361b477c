#include "judge/experiments.h"

#include "judge/suite.h"

namespace babyshark {

std::vector<const Board*> Experiments::telling_apart(const Mistakes& a, const Mistakes& b,
                                                     std::size_t most, bool unseen) const {
  const Rules first = rules_with(a);
  const Rules second = rules_with(b);
  std::vector<const Board*> boards;
  for (const Board& board : diagnosis_boards()) {
    if (predict(first, board).outcome == predict(second, board).outcome ||
        (unseen && trial_.find(board) != nullptr))
      continue;
    boards.push_back(&board);
    if (boards.size() == most) break;
  }
  return boards;
}

std::vector<Board> Experiments::between(const std::vector<Mistakes>& sets) {
  std::vector<Board> boards;
  for (std::size_t stride = std::max<std::size_t>(sets.size() / 5, 1); stride > 0 && boards.empty();
       stride /= 2) {
    for (std::size_t i = stride; i < sets.size() && boards.size() < 6; i += stride) {
      if (inseparable_.contains({sets[i - 1], sets[i]})) continue;
      const std::vector<const Board*> telling = telling_apart(sets[i - 1], sets[i], 1, true);
      if (telling.empty()) inseparable_.emplace(sets[i - 1], sets[i]);
      for (const Board* board : telling) {
        if (std::find(boards.begin(), boards.end(), *board) == boards.end())
          boards.push_back(*board);
      }
    }
  }
  return boards;
}

std::vector<Board> Experiments::confirming(const Mistakes& set) const {
  const std::size_t wanted = trial_.runs_are_cheap() ? 40 : 16;
  std::vector<Board> boards;
  for (const Mistake* mistake : set) {
    Mistakes rest = set;
    std::erase(rest, mistake);
    int hangs = 0;
    for (const Board* board : telling_apart(set, rest, wanted / set.size(), false)) {
      if (trial_.find(*board) == nullptr) boards.push_back(*board);
      if (predict(rules_with(set), *board).outcome.kind == Outcome::Kind::hang &&
          ++hangs == enough_hangs)
        break;
    }
  }
  return boards;
}

}  // namespace babyshark
