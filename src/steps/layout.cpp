#include "steps/layout.h"

#include <algorithm>

namespace babyshark {

std::optional<Cell> Layout::cell_of(std::span<const int> numbers) const {
  if (std::max(row, col) >= std::ssize(numbers)) return std::nullopt;
  constexpr int far_off = 9999;
  if (std::min(numbers[row], numbers[col]) < -far_off) return std::nullopt;
  const Cell cell = width > 0 ? Cell{numbers[row] / width, numbers[row] % width}
                              : Cell{numbers[row], numbers[col]};
  return Cell{cell.row - padding, cell.col - padding};
}

std::optional<Layout> find_layout(std::span<const Sample> samples) {
  constexpr int most_numbers = 6, widest = 1024;
  const auto is_empty = [](const Sample& sample) { return sample.entries.empty(); };
  if (std::all_of(samples.begin(), samples.end(), is_empty)) return std::nullopt;
  std::vector<Layout> layouts;
  for (const int apart : {1, -1, 2, -2, 3, -3}) {
    for (int row = std::max(0, -apart); row < most_numbers; ++row)
      layouts.push_back({row, row + apart});
  }
  for (int width = 2; width <= widest; ++width) {
    for (int index = 0; index < most_numbers; ++index) layouts.push_back({index, index, width});
  }
  for (Layout layout : layouts) {
    const auto fits = [&](const Sample& sample) {
      const auto is_it = [&](const std::vector<int>& entry) {
        return layout.cell_of(entry) == sample.cell;
      };
      return is_empty(sample) || std::any_of(sample.entries.begin(), sample.entries.end(), is_it);
    };
    for (layout.padding = 0; layout.padding < 2; ++layout.padding) {
      if (std::all_of(samples.begin(), samples.end(), fits)) return layout;
    }
  }
  return std::nullopt;
}

}  // namespace babyshark
