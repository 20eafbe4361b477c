// A whole hunt, kept so that it can be shown, and the reasons behind each choice in it.
#pragma once

#include <optional>
#include <vector>

#include "babyshark/hunt.h"

namespace babyshark {

struct Moment {
  Board board;
  Shark shark;
  std::int64_t time = 0;
};

struct Record {
  Moment start;
  std::vector<Meal> meals;
  Ending ending = Ending::no_fish;
  bool fish_stay = false;  // A mistaken hunt may leave the fish it eats on the board.

  int count() const { return static_cast<int>(meals.size()); }
  std::int64_t seconds() const { return meals.empty() ? 0 : meals.back().time; }

  /// After that many meals. Cost: O(N² + meals).
  Moment after(int count) const;
};

Record record_hunt(const Board& board);

/// What the shark sees before a meal.
struct Survey {
  struct Food {
    int distance;
    Cell cell;

    friend auto operator<=>(const Food&, const Food&) = default;
  };

  /// The rule that picks the first of `food`.
  enum class Rule { none, only, nearest, topmost, leftmost };

  std::vector<std::optional<int>> distance;  // Row by row; empty where there is no route.
  std::vector<Food> food;                    // Best first.
  std::vector<Cell> sealed;                  // Edible, but out of reach.
  int tied = 0;                              // How many of `food` are nearest.
  Rule rule = Rule::none;
};

/// Cost: O(N² log N).
Survey survey(const Moment& moment);

/// One before each meal.
std::vector<Survey> survey_each_meal(const Record& record);

}  // namespace babyshark
