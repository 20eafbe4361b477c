// The nearest fish in open water, however far: a word of each row at a time, outward from the
// shark. Cost: O(d + d²/64) at distance d.
#pragma once

#include <algorithm>

#include "core/fast/bit_grid.h"

namespace babyshark::fast {

/// Eats the nearest of `food`, then the topmost, then the leftmost. False if none is left.
inline bool eat_by_scan(BitGrid& food, SharkOnGrid& shark) {
  const Cell from = shark.at;
  const auto nearest_column = [&](int strip) { return std::clamp(from.col - 64 * strip, 0, 63); };
  // The columns from x to the first bit on each side. A side with none counts 63, and loses.
  const auto to_left = [](std::uint64_t word, int x) { return zeros_on_top(word << (63 - x) | 1); };
  const auto to_right = [](std::uint64_t word, int x) {
    return lowest_bit(word >> x | 1ULL << 63);
  };

  // A key is (distance, row, strip), 16 bits each, so that the whole rule is one comparison.
  constexpr std::uint64_t step = 1ULL << 32;
  constexpr std::uint64_t nowhere = step - 1;
  for (int reach = 64; reach < 4 * food.size() + 64; reach *= 2) {
    std::uint64_t best = reach * step + nowhere;
    const auto within = [&](int distance) { return distance * step <= best; };
    const auto search = [&](int strip) {
      const std::uint64_t* const rows = food.strip(strip);
      const int x = nearest_column(strip);
      const auto key = [&](int row) {
        const std::uint64_t word = rows[row];
        return std::min(to_left(word, x), to_right(word, x)) * step +
               std::uint16_t(row) * 0x10000ULL + (std::uint64_t(word == 0) << 62);
      };
      const int gap = std::abs(64 * strip + x - from.col);
      for (int i = 0; i < food.size() && within(gap + i); ++i) {
        const std::uint64_t nearer =
            std::min(key(std::max(from.row - i, -1)), key(std::min(from.row + i, food.size())));
        best = std::min(best, nearer + (gap + i) * step + strip);
      }
    };
    const int home = from.col >> 6;
    for (int s = home; s < food.strips() && within(std::max(64 * s - from.col, 0)); ++s) search(s);
    for (int s = home - 1; s >= 0 && within(from.col - 64 * s - 63); --s) search(s);
    if (best % step == nowhere) continue;

    const int row = std::uint16_t(best >> 16);
    const int strip = std::uint16_t(best);
    const std::uint64_t word = food.strip(strip)[row];
    const int x = nearest_column(strip);
    const int across = std::min(to_left(word, x), to_right(word, x));
    const bool on_left = (word << across >> x & 1) != 0;
    shark.at = {row, 64 * strip + (on_left ? x - across : x + across)};
    shark.time += static_cast<std::int64_t>(best / step);
    food.remove(shark.at);
    return true;
  }
  return false;
}

}  // namespace babyshark::fast
