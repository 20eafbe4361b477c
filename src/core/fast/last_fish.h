// The last few fish of a small board, far apart: measure the distance to all of them at once.
// Cost: a few dozen instructions a meal, and no branch to mispredict.
#pragma once

#include "core/fast/bit_grid.h"
#include "core/fast/kernels.h"

namespace babyshark::fast {

inline constexpr int max_last_fish = 48;

/// The seconds it takes to eat all of `food`. Constraints: at most max_last_fish fish, in 32
/// columns.
template <class Kernel>
int eat_last_fish(const BitGrid& food, Cell from) {
  using Shorts = typename Kernel::Shorts;
  constexpr int depth = max_last_fish / lanes_of<Shorts>;

  // A key is (distance, row, col) in 6, 5 and 5 bits. An id is the key at distance 0, or all ones
  // for a fish that is gone.
  std::array<std::uint16_t, max_last_fish> list;
  list.fill(UINT16_MAX);
  int count = 0;
  for (int row = 0; row < food.size(); row += 2) {
    for (auto pair = food.strip(0)[row] | food.strip(0)[row + 1] << 32; pair != 0;
         pair &= pair - 1) {
      list[count++] = static_cast<std::uint16_t>(32 * row + lowest_bit(pair));
    }
  }
  Shorts ids[depth], rows[depth], cols[depth];
  std::memcpy(ids, list.data(), sizeof ids);
  constexpr std::uint16_t coordinate = 31 << 10;  // In the units of a key's distance.
  for (int k = 0; k < depth; ++k) {
    rows[k] = ids[k] << 5 & coordinate;
    cols[k] = ids[k] << 10 & coordinate;
  }

  int time = 0;
  Shorts best = Shorts{} + static_cast<std::uint16_t>(32 * from.row + from.col);
  for (; count > 0; --count) {
    Shorts keys[depth];
    for (int k = 0; k < depth; ++k) {
      using Signed = decltype(best == 0);
      const auto dr = Signed(rows[k] - (best << 5 & coordinate));
      const auto dc = Signed(cols[k] - (best << 10 & coordinate));
      keys[k] = (Shorts(dr < 0 ? -dr : dr) + Shorts(dc < 0 ? -dc : dc)) | ids[k];
    }
    best = keys[0];
    for (int k = 1; k < depth; ++k) keep_least(best, keys[k]);
    Kernel::spread_least(best);
    for (int k = 0; k < depth; ++k) ids[k] |= Shorts(keys[k] == best);
    time += best[0] >> 10;
  }
  return time;
}

}  // namespace babyshark::fast
