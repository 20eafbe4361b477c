// The hunt once every fish is food, when distance is row plus column difference.
// Three ways to the next fish, cheapest first: a run along the row, a window around the shark, a
// scan.
#pragma once

#include <array>
#include <bit>

#include "core/fast/scan.h"

namespace babyshark::fast {

/// A window packs the cells within 4 steps into one word: (dr, dc) is bit 8 * (dr + 4) + dc, so the
/// lowest bit of a ring is its topmost, then leftmost. Only (4, 0), the last choice, does not fit.
struct WindowTable {
  std::array<std::uint64_t, 5> disc = {};  // By radius.
  std::array<std::uint64_t, 8> row = {};   // By dr + 4: bit dc + 4 for each cell in view.
  std::array<std::int64_t, 64> dr = {}, dc = {}, distance = {};  // By bit.
};

inline constexpr WindowTable window_table = [] {
  WindowTable table;
  for (int dr = -4; dr < 4; ++dr) {
    for (int dc = -4; dc <= 4; ++dc) {
      const int distance = std::max(dr, -dr) + std::max(dc, -dc);
      if (distance == 0 || distance > 4) continue;
      const int bit = 8 * (dr + 4) + dc;
      for (int radius = distance; radius <= 4; ++radius) table.disc[radius] |= 1ULL << bit;
      table.row[dr + 4] |= 1ULL << (dc + 4);
      table.dr[bit] = dr;
      table.dc[bit] = dc;
      table.distance[bit] = distance;
    }
  }
  return table;
}();

/// The food around column `x` of `*row`. Constraint: 4 <= x < 60.
inline std::uint64_t window_around(const std::uint64_t* row, int x) {
  const auto part = [&](int i) {
    return std::rotl(row[i - 4] >> (x - 4) & window_table.row[i], 8 * i - 4);
  };
  // The parts are disjoint. Mixing the operators keeps the tree from being made a chain.
  return ((part(0) | part(1)) + (part(2) | part(3))) | ((part(4) | part(5)) + (part(6) | part(7)));
}

/// The bit of the fish that the rule picks. Constraint: seen != 0.
inline int pick(std::uint64_t seen) {
  // Each ring counts only if those inside it are empty. A `?:` would be compiled to a branch.
  const auto& disc = window_table.disc;
  const auto if_empty = [&](int radius) { return std::int64_t((seen & disc[radius]) - 1) >> 63; };
  return lowest_bit(((seen & disc[1]) | (seen & disc[2] & if_empty(1))) |
                    ((seen & disc[3] & if_empty(2)) | (seen & if_empty(3))));
}

/// Eats the run of neighbours along `*row` that starts beside column `x`, and moves `x` to its end.
/// The shark keeps to its row while no food lies right above it, and left goes before right.
inline int eat_run(std::uint64_t* row, int& x) {
  const int left = zeros_on_top(~((row[0] << 1 & ~row[-1]) << (63 - x)));
  const int right = lowest_bit(~((row[0] >> 1 & ~row[-1]) >> x));
  const int length = left > 0 ? left : right;
  *row &= ~(((2ULL << length) - 1) << (x - left));
  x += left > 0 ? -left : right;
  return length;
}

/// Eats until at most `spare` fish are left, or none on a packed board.
inline void eat_without_walls(BitGrid& food, SharkOnGrid& shark, int spare) {
  int count = food.count();
  const bool packed = count > food.size() * food.size() / 4 * 3;  // Then runs are long.
  if (packed) spare = 0;
  while (count > spare) {
    std::uint64_t* const strip = food.strip(shark.at.col >> 6);
    std::uint64_t* row = strip + shark.at.row;
    int x = shark.at.col & 63;
    std::int64_t time = shark.time;
    for (; count > spare; --count) {
      if (packed && x > 0) {  // At 0, the cell on the left is in another strip.
        while ((row[-1] >> x & 1) != 0) {
          *row-- &= ~(1ULL << x);
          ++time, --count;
        }
        const int length = eat_run(row, x);
        time += length, count -= length;
      }
      if (x < 4 || x >= 60) break;
      // The last meal leaves the grid only now, so that the window need not wait for the store.
      const std::uint64_t seen = window_around(row, x);
      *row &= ~(1ULL << x);
      if (seen == 0) break;
      const int bit = pick(seen);
      row += window_table.dr[bit];
      x += static_cast<int>(window_table.dc[bit]);
      time += window_table.distance[bit];
    }
    shark = {{static_cast<int>(row - strip), (shark.at.col & ~63) + x}, time};
    food.remove(shark.at);
    if (count > spare && eat_by_scan(food, shark)) --count;
  }
}

}  // namespace babyshark::fast
