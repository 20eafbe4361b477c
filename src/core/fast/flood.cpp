#include "core/fast/flood.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace babyshark::fast {
namespace {

/// Some cells of one word of the grid.
struct Patch {
  std::uint64_t cells;
  std::int64_t word;
};

Cell first_food(const BitGrid& food, std::span<const Patch> ring) {
  Cell first = {food.size(), 0};
  for (const auto [cells, word] : ring) {
    const std::uint64_t found = cells & food.strip(0)[word];
    if (found == 0) continue;
    const auto [strip, row] = std::div(static_cast<int>(word), food.stride());
    first = std::min(first, Cell{row, 64 * strip + lowest_bit(found)});
  }
  return first;
}

/// Moves a lone patch on while it has one way to go and no food there, and returns the steps taken.
/// A maze is mostly corridors, and this keeps the search out of the queue.
int follow_corridor(Patch& patch, std::uint64_t* fresh, const std::uint64_t* edible) {
  auto [cells, word] = patch;
  std::uint64_t here = fresh[word];
  int steps = 0;
  for (constexpr std::uint64_t edges = 1 | 1ULL << 63; (cells & edges) == 0; ++steps) {
    const std::uint64_t up = cells & fresh[word - 1];
    const std::uint64_t along = (cells << 1 | cells >> 1) & here;
    const std::uint64_t down = cells & fresh[word + 1];
    if ((up | down) == 0) {
      if (along == 0 || (along & edible[word]) != 0) break;
      cells = along;
    } else {
      const std::int64_t next = up != 0 ? word - 1 : word + 1;
      if (along != 0 || (up != 0 && down != 0) || ((up | down) & edible[next]) != 0) break;
      cells = up | down;
      word = next;
      here = fresh[word];
    }
    fresh[word] = here ^= cells;
  }
  patch = {cells, word};
  return steps;
}

}  // namespace

bool eat_by_flood(BitGrid& food, BitGrid& unseen, SharkOnGrid& shark) {
  const std::int64_t stride = food.stride();
  const std::int64_t words = stride * food.strips();
  std::uint64_t* const fresh = unseen.strip(0);
  const std::uint64_t* const edible = food.strip(0);

  // The queue holds [head, tail), and slides back to the front when it nears the end.
  std::vector<Patch> queue(1024);
  Patch* head = queue.data();
  Patch* tail = head;
  Patch* limit = head + queue.size();
  *tail++ = {1ULL << (shark.at.col & 63), (shark.at.col >> 6) * stride + shark.at.row};
  unseen.remove(shark.at);

  for (std::int64_t distance = 1; head < tail; ++distance) {
    if (const std::ptrdiff_t count = tail - head; limit - tail < 5 * count) [[unlikely]] {
      std::memmove(queue.data(), head, count * sizeof(Patch));
      if (std::ssize(queue) < 8 * count) queue.resize(12 * count);
      head = queue.data();
      tail = head + count;
      limit = head + queue.size();
    }
    if (tail - head == 1) distance += follow_corridor(*head, fresh, edible);
    std::uint64_t found = 0;
    const auto visit = [&](std::uint64_t cells, std::int64_t word) {
      cells &= fresh[word];
      if (cells == 0) return;
      fresh[word] ^= cells;
      found |= cells & edible[word];
      *tail++ = {cells, word};
    };
    for (const Patch* const end = tail; head != end; ++head) {
      const auto [cells, word] = *head;
      visit(cells, word - 1);
      visit(cells << 1 | cells >> 1, word);
      visit(cells, word + 1);
      if ((cells & 1) != 0 && word >= stride) visit(1ULL << 63, word - stride);
      if (cells >> 63 != 0 && word + stride < words) visit(1, word + stride);
    }
    if (found != 0) {
      shark = {first_food(food, {head, tail}), shark.time + distance};
      food.remove(shark.at);
      return true;
    }
  }
  return false;
}

}  // namespace babyshark::fast
