// What was seen of a program's own run on one board. Whatever was not established is empty.
#pragma once

#include <optional>
#include <vector>

#include "babyshark/board.h"
#include "core/runs.h"

namespace babyshark {

struct SeenMeal {
  Cell cell;
  int line;                 // Where the meal showed.
  std::optional<int> time;  // Both after it.
  std::optional<int> size;
};

/// A sentence, and the line of the source that it is about, or 0.
struct Remark {
  Note note;
  int line = 0;
};

/// One search, as a grid of the program's own shows it.
struct SeenSearch {
  std::string variable;
  bool has_distances = false;
  std::vector<std::optional<int>> marks;  // Row by row. Distances count from 0 at the shark.
  std::vector<Cell> stale;                // Marked by an earlier search.
  std::optional<Cell> odd;                // The first cell that differs from the truth.
};

struct Observed {
  /// The first wrong step. Those from `start` on are as docs/json.md lists them.
  enum class Kind {
    none,
    start,
    fish,
    clock,
    size,
    place,
    stops_early,
    goes_on,
    output,
    hang,
    crash
  };

  Board board;
  std::optional<std::vector<SeenMeal>> meals;
  std::string clock_name, size_name;

  Kind kind = Kind::none;
  int meal = 0;  // From 1: the one that it went wrong at, or was about to make.
  int line = 0;  // Where the first wrong value is written.
  std::vector<Remark> remarks;
  std::optional<SeenSearch> search;
  bool left_ring_unfinished = false;  // It chose before it had reached all the nearest fish.
};

}  // namespace babyshark
