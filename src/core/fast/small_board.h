// A board of up to 24×24, which fits in a few vector registers.
// A whole ring of the search is some shifts and masks.
#pragma once

#include "core/fast/kernels.h"
#include "core/fast/last_fish.h"
#include "core/fast/no_walls.h"

namespace babyshark::fast {

inline constexpr int max_small_size = 24;

template <class Kernel>
class SmallBoard {
 public:
  explicit SmallBoard(const Board& board) : size_(board.size()) {
    std::array<std::uint8_t, max_small_size * max_small_size + 32> cells;  // Rows are read 32 wide.
    std::memcpy(cells.data(), board.cells().data(), board.cells().size());
    std::memset(cells.data() + board.cells().size(), 0, 32);
    std::int32_t digits[depth][4][lanes];
#pragma GCC unroll 24
    for (int row = 0; row < max_small_size; ++row) {
      const std::uint8_t* const source = &cells[std::min(row, size_) * size_];
      for (int d = 0; d < 4; ++d)
        digits[row % depth][d][row / depth] = std::int32_t(Kernel::slice(source, d));
    }
    std::memcpy(digits_, digits, sizeof digits);
    for (int k = 0; k < depth; ++k) {
      for (int lane = 0; lane < lanes; ++lane) row_[k][lane] = lane * depth + k;
      // What lies off the board reads as 15: a wall for good.
      const Words inside = (row_[k] < size_) & ((1 << size_) - 1);
      for (Words& digit : digits_[k]) digit |= ~inside;
      unripe_[k] = inside;
      add_fish(open_[k], digits_[k], 0);
      unripe_[k] ^= open_[k];
      add_fish(open_[k], digits_[k], 1);
      shark_[k] = (row_[k] == board.shark().row) & 1 << board.shark().col;
    }
  }

  bool admit(int size) {
    Words left = {};
    for (int k = 0; k < depth; ++k) {
      food_[k] |= open_[k] & unripe_[k];
      unripe_[k] &= ~open_[k];
      left |= unripe_[k];
      add_fish(open_[k], digits_[k], size);
    }
    return Kernel::any(left);
  }

  bool eat_nearest() {
    Plane reached = shark_;
    for (int distance = 1;; ++distance) {
      const Plane before = reached;
      spread(reached, std::make_index_sequence<lanes>());
      Words gained = {};
      Words found = {};
      for (int k = 0; k < depth; ++k) {
        gained |= reached[k] ^ before[k];
        found |= reached[k] & food_[k];
      }
      if (Kernel::any(found)) {
        eat_first(reached);
        time_ += distance;
        return true;
      }
      if (!Kernel::any(gained)) return false;
    }
  }

  std::int64_t time() const { return time_; }

  std::int64_t eat_the_rest() const {
    constexpr int shift = 4;  // Keeps every window inside the word.
    BitGrid food(size_);
    SharkOnGrid shark = {{}, time_};
    std::uint32_t rows[depth][lanes];
    std::memcpy(rows, &food_, sizeof rows);
    for (int row = 0; row < max_small_size; ++row) {
      if (row < size_) food.strip(0)[row] = rows[row % depth][row / depth] << shift;
    }
    Words key;
    find_first(shark_, key);
    shark.at = {key[0] >> max_small_size,
                shift + std::popcount(key[0] & ((1U << max_small_size) - 1))};
    eat_without_walls(food, shark, max_last_fish);
    return shark.time + eat_last_fish<Kernel>(food, shark.at);
  }

 private:
  using Words = typename Kernel::Words;
  static constexpr int lanes = lanes_of<Words>;
  static constexpr int depth = max_small_size / lanes;

  /// Row r is lane r / depth of vector r % depth. The rows above and beneath are then in the same
  /// lane of the next vectors, and only the first and the last vector need a shuffle.
  struct Plane {
    Words vectors[depth] = {};
    Words& operator[](int k) { return vectors[k]; }
    const Words& operator[](int k) const { return vectors[k]; }
  };

  template <std::size_t... lane>
  void spread(Plane& reached, std::index_sequence<lane...> /*lanes*/) const {
    Words top;
    Words bottom;
    shuffle<(lane + lanes - 1)...>(top, Words{}, reached[depth - 1]);
    shuffle<(lane + 1)...>(bottom, reached[0], Words{});
    Plane next;
    for (int k = 0; k < depth; ++k) {
      const Words above = k > 0 ? reached[k - 1] : top;
      const Words beneath = k + 1 < depth ? reached[k + 1] : bottom;
      next[k] = (reached[k] | reached[k] << 1 | reached[k] >> 1 | above | beneath) & open_[k];
    }
    reached = next;
  }

  /// A row's key is its number, then a 1 for each column before its first cell. An empty row's is
  /// the greatest, so the least key is the topmost, then leftmost cell.
  void key_of(const Plane& cells, int k, Words& key) const {
    key = ((~cells[k] & (cells[k] - 1)) | row_[k] << max_small_size) & INT32_MAX;
  }

  void find_first(const Plane& cells, Words& first) const {
    key_of(cells, 0, first);
    for (int k = 1; k < depth; ++k) {
      Words key;
      key_of(cells, k, key);
      keep_least(first, key);
    }
    spread_least(first);
  }

  void eat_first(Plane& reached) {
    for (int k = 0; k < depth; ++k) reached[k] &= food_[k];
    Words first;
    find_first(reached, first);
    for (int k = 0; k < depth; ++k) {
      shark_[k] = (first >> max_small_size == row_[k]) & reached[k] & -reached[k];
      food_[k] ^= shark_[k];
    }
  }

  Words digits_[depth][4];  // The binary digits of each cell.
  Plane row_;               // The number of each row.
  Plane shark_, food_, open_;
  Plane unripe_;  // Fish that are not food yet.
  int size_;
  int time_ = 0;
};

}  // namespace babyshark::fast
