// The rules with their knobs exposed, and a simulation that follows them however they are set.
// Left alone, they are the right rules. Tested by tests/judge/suite_test.cpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/grid.h"
#include "mistakes/difference.h"

namespace babyshark {

struct Rules {
  // What is food, and what is in the way.
  bool equal_is_food = false;
  bool water_is_food = false;
  bool equal_blocks = false;
  bool nothing_blocks = false;
  enum class Eaten { removed, stays, stays_underfoot } eaten = Eaten::removed;
  /// The shark's 9: whether it is left where the shark started, and as what.
  enum class Marker {
    cleared,
    fish,
    inedible_fish,
    wall,
    passable_food,
    follows
  } marker = Marker::cleared;

  // Where a search starts, and how it spreads.
  bool starts_in_corner = false;
  enum class Place { at_meal, at_start, swapped } place = Place::at_meal;
  std::optional<Cell> missing_move;
  bool takes_newest = false;  // Its queue is a stack.

  // Which fish is next.
  enum class Rank { route, position, straight, straight_even_if_sealed, fixed } rank = Rank::route;
  std::array<Cell, 4> search_order = moves;
  enum class Tie {
    position,
    straight,
    first_met,
    last_met,
    row_then_first_met
  } tie = Tie::position;
  bool column_first = false;
  bool bottom_wins = false;
  bool right_wins = false;
  /// For Rank::fixed: how the list is sorted at the start, and what a fish out of turn does to it.
  bool fixed_by_size = false;
  enum class FixedBy { route, straight, position } fixed_by = FixedBy::route;
  enum class OutOfTurn { waits, dropped, stops } out_of_turn = OutOfTurn::waits;

  // Fish out of reach.
  std::optional<int> sealed_distance;  // They seem to be this far.
  bool sealed_forgotten = false;
  int infinity = 0;  // A trip of infinity_on(board), if that is over 0, looks like no route.
  int infinity_per_size = 0;
  /// Which trips go with it: all longer ones, those only while a fish is sealed off, or none.
  enum class Loses { longer, longer_if_sealed, exact } loses = Loses::longer;

  // The clock.
  enum class Charge { route, straight, one } charge = Charge::route;
  int extra_per_meal = 0;
  bool clock_overwritten = false;
  std::optional<int> last_search_plus;  // The depth of the last search is charged, plus this.
  enum class TimeCap { none, reached, passed, mid_trip } time_cap = TimeCap::none;  // At N×N.

  // Growth.
  int start_size = 2;
  enum class Growth {
    by_meals,
    past_size,
    every_meal,
    by_fish,
    count_by_fish,
    count_by_fish_exactly,
    count_by_fish_with_carry,
    running_count
  } growth = Growth::by_meals;

  // The end. A mask has bit `Ending` set for each ending that it applies to.
  unsigned crashes_on = 0;
  bool crashes_only_at_start = false;
  bool hangs_on_sealed = false;
  bool hangs_with_room_to_swim = false;

  /// For a shark of that size. `fish` may be the 9 that it left.
  bool is_food(int fish, int size) const {
    if (fish == shark_digit && (marker == Marker::inedible_fish || marker == Marker::wall))
      return false;
    return (fish > 0 || water_is_food) && fish < size + (equal_is_food ? 1 : 0);
  }
  bool is_open(int fish, int size) const {
    if (nothing_blocks || fish == 0) return true;
    if (fish == shark_digit && (marker == Marker::wall || marker == Marker::passable_food))
      return marker != Marker::wall;
    return fish < size + (equal_blocks ? 0 : 1);
  }
  bool leaves_marker() const { return marker != Marker::cleared && marker != Marker::follows; }

  friend bool operator==(const Rules&, const Rules&) = default;

  int infinity_on(const Board& board) const { return infinity + infinity_per_size * board.size(); }
};

/// What a program does on a board.
struct Outcome {
  enum class Kind { answer, hang, crash, no_number };

  Kind kind = Kind::answer;
  std::int64_t seconds = 0;  // 0 unless it is an answer.

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

struct Prediction {
  Outcome outcome;
  int longest_trip = 0;
  bool had_tie = false;
};

/// Cost: O(N²) a meal, and a hunt is taken to hang once it outlasts the fish.
Prediction predict(const Rules& rules, const Board& board);

/// The same hunt, recorded. One that hangs is cut short.
struct Attempt {
  Record record;
  Outcome outcome;
};

Attempt attempt(const Rules& rules, const Board& board);

}  // namespace babyshark
