// The hunt, meal by meal, by the plain solver.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

struct Shark {
  int size = 2;
  int eaten = 0;  ///< Meals since it last grew.

  friend bool operator==(const Shark&, const Shark&) = default;
};

struct Meal {
  Cell cell;
  int fish = 0;           ///< The size of the fish eaten.
  int distance = 0;       ///< The moves it took to get there.
  std::int64_t time = 0;  ///< The clock after the meal.
  Shark shark;            ///< The shark after the meal.
  /// Both ends included. Of the shortest routes, the one whose moves come first in the order
  /// up, left, right, down.
  std::vector<Cell> path;
};

enum class Ending {
  no_fish,     ///< Every fish was eaten.
  too_big,     ///< No fish that is left is smaller than the shark.
  sealed_off,  ///< Edible fish are left, but bigger ones bar every route.
};

/// Keeps no past meals, so its memory does not grow with their number.
class Hunt {
 public:
  explicit Hunt(Board board);

  /// Eats the next fish. Empty when none can be reached. Cost: O(cells within its distance).
  std::optional<Meal> next();

  /// The board as it is now.
  const Board& board() const { return board_; }
  Shark shark() const { return shark_; }
  std::int64_t time() const { return time_; }

  /// Why the hunt stopped. Constraint: next() has come back empty. Cost: O(N²).
  Ending ending() const;

 private:
  Board board_;
  Shark shark_;
  std::int64_t time_ = 0;
  std::vector<std::uint8_t> marks_;  // Lent to each search, so that none pays O(N²) to start.
};

}  // namespace babyshark
