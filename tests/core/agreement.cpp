// Every build of the fast solver against the plain one. It needs no test library, so that it can
// be cross-built and run under qemu as it is.
//
//   agreement [COUNT]   with COUNT seeded boards of the original sizes, 10,000 by default,
//                       and more large ones to match
#include <cstdio>
#include <cstdlib>

#include "babyshark/hunt.h"
#include "core/fast/paths.h"
#include "core/grid.h"
#include "gen/families.h"
#include "gen/random.h"

using namespace babyshark;

namespace {

long checked = 0;

void check(const Board& board) {
  Hunt hunt(board);
  while (hunt.next()) {
  }
  for (const fast::Path& path : fast::paths()) {
    if (path.solve(board) == hunt.time()) continue;
    std::printf("%s disagrees with the plain solver on:\n%s", path.name,
                (to_slashed(board) + '\n').c_str());
    std::exit(1);
  }
  ++checked;
}

void check_every_board(int size, int biggest) {
  for (const Cell shark : Cells{size}) {
    Board board(size, shark);
    for (bool more = true; more;) {
      check(board);
      more = false;
      for (const Cell cell : cells_of(board)) {  // Counts up, with a digit for each cell.
        if (more || cell == shark) continue;
        more = board.fish(cell) < biggest;
        board.set_fish(cell, more ? board.fish(cell) + 1 : 0);
      }
    }
  }
}

/// Fish up to 8, at any density: a few far apart as often as a full board.
Board random_board(Random& random, int size) {
  Board board(size, {random.below(size), random.below(size)});
  const int per_mille = random.pick(std::array{3, 20, 100, 300, 500, 800, 950, 1000});
  const int biggest = random.between(1, max_fish);
  const int ones = random.below(70);
  for (const Cell cell : cells_of(board)) {
    if (random.below(1000) < per_mille)
      board.set_fish(cell, random.percent(ones) ? 1 : random.between(1, biggest));
  }
  return board;
}

}  // namespace

int main(int argc, char** argv) {
  check_every_board(2, max_fish);
  check_every_board(3, 3);

  const long count = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 10'000;
  Random random(2026);
  for (long round = 0; round <= std::min(count / 40'000, 50L); ++round) {
    for (int size = min_board_size; size <= 140; ++size) {
      check(random_board(random, size));
      check(find_family("maze")->make(size, random.next()));
      check(random.pick(families()).make(size, random.next()));
    }
    for (const int size : {191, 192, 193, 257}) {
      check(random_board(random, size));
      check(find_family("open-water")->make(size, random.next()));
    }
  }
  for (long left = count; left > 0; --left) {
    const int size = random.between(min_board_size, original_max_size);
    check(left % 2 == 0 ? random_board(random, size)
                        : random.pick(families()).make(size, random.next()));
  }
  for (const fast::Path& path : fast::paths())
    std::printf("%s agrees on %ld boards\n", path.name, checked);
}
