// The plain solver: the rules, as the statement gives them.
#include "babyshark/hunt.h"

#include "core/search.h"

namespace babyshark {
namespace {

/// Spreads to the nearest edible fish, and picks the topmost, then the leftmost.
std::optional<Cell> find_prey(Search& search, const Board& board, Shark shark) {
  std::optional<Cell> prey;
  while (!prey && search.spread()) {
    for (const Cell cell : search.ring()) {
      if (is_edible(board.fish(cell), shark.size) && (!prey || cell < *prey)) prey = cell;
    }
  }
  return prey;
}

Shark after_meal(Shark shark) {
  if (++shark.eaten == shark.size) return {shark.size + 1, 0};
  return shark;
}

}  // namespace

Hunt::Hunt(Board board) : board_(std::move(board)) {}

std::optional<Meal> Hunt::next() {
  Search search(board_, shark_.size, marks_);
  const std::optional<Cell> prey = find_prey(search, board_, shark_);
  if (!prey) return std::nullopt;

  std::vector<Cell> path = search.path_to(*prey);
  const int distance = static_cast<int>(path.size()) - 1;
  const int fish = board_.fish(*prey);
  board_.set_shark(*prey);
  time_ += distance;
  shark_ = after_meal(shark_);
  return Meal{*prey, fish, distance, time_, shark_, std::move(path)};
}

Ending Hunt::ending() const {
  for (const int fish : board_.cells()) {
    if (is_edible(fish, shark_.size)) return Ending::sealed_off;
  }
  return count_fish(board_) > 0 ? Ending::too_big : Ending::no_fish;
}

}  // namespace babyshark
