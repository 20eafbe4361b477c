#include "gen/families.h"

#include "babyshark/solve.h"
#include "core/grid.h"
#include "gen/maze.h"
#include "gen/random.h"

namespace babyshark {
namespace {

constexpr int wall = original_max_fish;

/// A board being drawn, which starts as water with the shark anywhere.
struct Sketch {
  Sketch(int size, std::uint64_t seed)
      : size(size), random(Random(seed).next() + size), board(size, anywhere()) {}

  Cell anywhere() { return {random.below(size), random.below(size)}; }

  /// Puts a fish from `choices` on about `percent` of the cells.
  void scatter(int percent, const std::vector<int>& choices) {
    for (const Cell cell : cells_of(board)) {
      if (random.percent(percent)) board.set_fish(cell, random.pick(choices));
    }
  }

  /// Walls in a cell.
  void enclose(Cell cell) {
    for (const Cell move : moves) {
      if (board.contains(cell + move)) board.set_fish(cell + move, random.between(wall - 1, wall));
    }
  }

  /// Puts fish of size 1 on a short walk from the shark, so that the hunt gets going.
  void feed(int steps) {
    for (Cell cell = board.shark(); steps > 0; --steps) {
      const Cell next = cell + random.pick(moves);
      if (board.contains(next)) board.set_fish(cell = next, 1);
    }
  }

  int size;
  Random random;
  Board board;
};

Board mixed(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  const int percent = sketch.random.between(20, 100);
  const int biggest = sketch.random.between(2, wall);
  for (const Cell cell : cells_of(sketch.board)) {
    if (!sketch.random.percent(percent)) continue;
    sketch.board.set_fish(cell, sketch.random.percent(35) ? 1 : sketch.random.between(1, biggest));
  }
  return std::move(sketch.board);
}

Board dense(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  for (int tries = 1;; ++tries) {
    const int biggest = std::clamp(size + 1 - tries / 8, 1, wall);
    for (const Cell cell : cells_of(sketch.board)) {
      sketch.board.set_fish(cell,
                            sketch.random.percent(20) ? 1 : sketch.random.between(1, biggest));
    }
    sketch.feed(6);
    if (solve(sketch.board) >= size * size - 1) return std::move(sketch.board);
  }
}

Board ties(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  const int radius = sketch.random.between(1, std::max(1, size * 2 / 3));
  sketch.scatter(sketch.random.below(15), {2, 2, 3, wall});
  for (const Cell cell : cells_of(sketch.board)) {
    const int distance = straight_distance(cell, sketch.board.shark());
    if (distance % radius == 0 && distance <= 2 * radius && sketch.random.percent(65))
      sketch.board.set_fish(cell, 1);
  }
  return std::move(sketch.board);
}

Board sealed(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  for (int meals = sketch.random.below(9); meals > 0; --meals)
    sketch.board.set_fish(sketch.anywhere(), 1 + meals / 5);
  Cell cell = sketch.anywhere();
  if (straight_distance(cell, sketch.board.shark()) < 2) {
    const Cell shark = sketch.board.shark();
    cell = {2 * shark.row < size ? size - 1 : 0, 2 * shark.col < size ? size - 1 : 0};
  }
  sketch.board.set_fish(cell, 1);
  sketch.enclose(cell);
  return std::move(sketch.board);
}

/// Rings of ever bigger fish around the shark, with food between them.
Board gates(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  const int spacing = sketch.random.between(2, 2 + size / 6);
  for (const Cell cell : cells_of(sketch.board)) {
    const auto [ring, offset] = std::div(straight_distance(cell, sketch.board.shark()), spacing);
    if (offset == 0) {
      sketch.board.set_fish(cell, std::min(2 + ring, wall));
    } else if (sketch.random.percent(std::max(15, 200 / (spacing * (ring + 1))))) {
      sketch.board.set_fish(cell, sketch.random.between(1, std::min(1 + ring, wall)));
    }
  }
  return std::move(sketch.board);
}

Board corridors(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  sketch.scatter(100, {wall, wall - 1});
  Cell cell = sketch.board.shark();
  for (int leg = 0; leg < 2 * size; ++leg) {
    const Cell move = sketch.random.pick(moves);
    for (int steps = sketch.random.between(1, size);
         steps > 0 && sketch.board.contains(cell + move); --steps) {
      sketch.board.set_fish(cell = cell + move, 2);
    }
    if (sketch.random.percent(50)) sketch.board.set_fish(cell, 1);
  }
  sketch.board.set_fish(cell, 1);
  return std::move(sketch.board);
}

Board detours(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  sketch.scatter(sketch.random.between(20, 38), {wall, wall, wall - 1, wall - 2});
  for (int meals = sketch.random.between(2, 2 + size); meals > 0; --meals)
    sketch.board.set_fish(sketch.anywhere(), std::min(1 + meals / 6, 4));
  return std::move(sketch.board);
}

Board maze(int size, std::uint64_t seed) {
  Random random(seed);
  return make_maze(size, random.between((longest_trip(size) + 1) / 2, longest_trip(size)), seed);
}

/// From 7×7 up there are more than the 44 meals that make the shark bigger than its own 9.
Board growth(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  sketch.scatter(100, {1, 1, 1, 2});
  if (size > 7) sketch.scatter(25, {0, 0, 0, 3, 4, 5, wall});
  sketch.feed(8);
  return std::move(sketch.board);
}

Board open_water(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  for (int fish = sketch.random.between(1, 4); fish > 0; --fish)
    sketch.board.set_fish(sketch.anywhere(), 1);
  return std::move(sketch.board);
}

Board starving(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  if (seed % 3 != 0) sketch.scatter(sketch.random.between(10, 100), {2, 2, 3, 4, 5, wall});
  if (seed % 3 == 2) {
    sketch.scatter(30, {1});
    sketch.enclose(sketch.board.shark());
  }
  return std::move(sketch.board);
}

/// Eight seeds in a row put the shark on each corner and edge.
Board edges(int size, std::uint64_t seed) {
  Sketch sketch(size, seed);
  const int last = size - 1;
  const auto along = [&] { return size > 2 ? sketch.random.between(1, last - 1) : 0; };
  const std::array<Cell, 8> rim = {{{0, 0},
                                    {0, along()},
                                    {0, last},
                                    {along(), last},
                                    {last, last},
                                    {last, along()},
                                    {last, 0},
                                    {along(), 0}}};
  sketch.board.set_shark(rim[seed % 8]);
  sketch.scatter(sketch.random.below(12), {2, 3, wall});
  for (const Cell cell : rim) sketch.board.set_fish(cell, 1);
  return std::move(sketch.board);
}

constexpr Family all[] = {
    {"mixed", mixed},   {"dense", dense},           {"ties", ties},         {"sealed", sealed},
    {"gates", gates},   {"corridors", corridors},   {"detours", detours},   {"maze", maze},
    {"growth", growth}, {"open-water", open_water}, {"starving", starving}, {"edges", edges}};

}  // namespace

std::span<const Family> families() { return all; }

const Family* find_family(std::string_view name) {
  for (const Family& family : all) {
    if (family.name == name) return &family;
  }
  return nullptr;
}

}  // namespace babyshark
