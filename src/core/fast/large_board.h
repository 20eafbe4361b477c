// A board of any size. Cost: O(N²/32) for each growth, plus the searches. Memory: 3 bits a cell.
#pragma once

#include "core/fast/flood.h"
#include "core/fast/kernels.h"
#include "core/fast/no_walls.h"

namespace babyshark::fast {

template <class Kernel>
class LargeBoard {
 public:
  explicit LargeBoard(const Board& board)
      : board_(board),
        food_(board.size()),
        open_(board.size()),
        shark_{board.shark()},
        biggest_(biggest_fish(board)) {}

  bool admit(int size) {
    walled_ = size < biggest_;
    std::array<std::uint8_t, 64> edge;
    edge.fill(15);  // What lies off the board is a wall for good.
    for (int row = 0; row < board_.size(); ++row) {
      for (int strip = 0; strip < food_.strips(); ++strip) {
        const std::uint8_t* cells = &board_.cells()[index_of(board_, {row, 64 * strip})];
        if (const int width = board_.size() - 64 * strip; width < 64) {
          std::copy_n(cells, width, edge.begin());
          cells = edge.data();
        }
        std::uint64_t digits[4];
        for (int d = 0; d < 4; ++d)
          digits[d] = Kernel::slice(cells, d) | std::uint64_t(Kernel::slice(cells + 32, d)) << 32;
        add_fish(food_.strip(strip)[row], digits, size - 1);
        if (!walled_) continue;
        for (int fish = size == 2 ? 0 : size; fish <= size; ++fish)
          add_fish(open_.strip(strip)[row], digits, fish);
      }
    }
    return size <= biggest_;
  }

  bool eat_nearest() {
    if (!walled_) return eat_by_scan(food_, shark_);
    BitGrid unseen = open_;
    return eat_by_flood(food_, unseen, shark_);
  }

  std::int64_t time() const { return shark_.time; }

  std::int64_t eat_the_rest() {
    eat_without_walls(food_, shark_, 0);
    return shark_.time;
  }

 private:
  const Board& board_;
  BitGrid food_, open_;
  SharkOnGrid shark_;
  int biggest_;
  bool walled_ = true;
};

}  // namespace babyshark::fast
