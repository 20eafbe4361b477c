// The suite reaches the extreme of each quantity, and a program that is wrong there is caught.
#include "judge/extremes.h"

#include <gtest/gtest.h>

#include "babyshark/solve.h"
#include "core/grid.h"
#include "core/record.h"

namespace babyshark {
namespace {

using Food = Survey::Food;

/// The answer of a program that eats the fish of the least key. Of equal keys it takes the first
/// that its search meets, or the last.
std::int64_t answer_by_key(Board board, const std::function<int(const Food&)>& key,
                           const std::array<Cell, 4>& order, bool last_wins) {
  std::int64_t total = 0;
  for (Shark shark;;) {
    std::vector<Food> queue = {{0, board.shark()}};
    std::vector<bool> seen(board.cells().size());
    seen[index_of(board, board.shark())] = true;
    std::optional<Food> best;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Food at = queue[next];
      if (is_edible(board.fish(at.cell), shark.size) &&
          (!best || key(at) < key(*best) + (last_wins ? 1 : 0)))
        best = at;
      for (const Cell move : order) {
        const Cell cell = at.cell + move;
        if (!board.contains(cell) || seen[index_of(board, cell)] ||
            !is_passable(board.fish(cell), shark.size))
          continue;
        seen[index_of(board, cell)] = true;
        queue.push_back({at.distance + 1, cell});
      }
    }
    if (!best) return total;
    total += best->distance;
    board.set_shark(best->cell);
    if (++shark.eaten == shark.size) shark = {shark.size + 1, 0};
  }
}

/// Whatever the order of its directions, and whichever of equal keys it takes.
bool is_always_caught(const std::vector<Board>& boards,
                      const std::function<int(const Food&)>& key) {
  std::array<Cell, 4> order = moves;
  std::sort(order.begin(), order.end());
  do {
    for (const bool last_wins : {false, true}) {
      if (std::none_of(boards.begin(), boards.end(), [&](const Board& board) {
            return answer_by_key(board, key, order, last_wins) != solve(board);
          }))
        return false;
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return true;
}

std::vector<Board> named(std::string_view name) {
  std::vector<Board> boards;
  for (const Case& extreme : extreme_cases()) {
    if (extreme.name == name) boards.push_back(extreme.board);
  }
  return boards;
}

int most_over_extremes(const std::function<int(const Board&)>& quantity) {
  int most = 0;
  for (const Case& extreme : extreme_cases()) most = std::max(most, quantity(extreme.board));
  return most;
}

TEST(Extremes, CatchAKeyWithTooLittleRoom) {
  const auto packed = [](int step, int row) {
    return [=](const Food& food) {
      return food.distance * step + food.cell.row * row + food.cell.col;
    };
  };
  EXPECT_TRUE(is_always_caught(named("wrap"), packed(400, 19)));
  EXPECT_TRUE(is_always_caught(named("wrap"), packed(400, 10)));
  EXPECT_TRUE(is_always_caught(named("ends"), packed(397, 20)));
  EXPECT_FALSE(is_always_caught(named("wrap"), packed(400, 20)));
}

TEST(Extremes, CatchATieThatIsLostFarAway) {
  for (const int far : {128, 200}) {
    EXPECT_TRUE(is_always_caught(far_ties(1), [=](const Food& food) {
      return food.distance * 400 + (food.distance < far ? food.cell.row * 20 + food.cell.col : 0);
    })) << far;
  }
}

TEST(Extremes, AreReached) {
  EXPECT_EQ(most_over_extremes([](const Board& board) { return record_hunt(board).count(); }), 399);
  EXPECT_GE(most_over_extremes([](const Board& board) { return survey({board}).tied; }), 78);
  EXPECT_GT(most_over_extremes([](const Board& board) { return static_cast<int>(solve(board)); }),
            1200);
}

TEST(Extremes, EveryFarTieIsOne) {
  EXPECT_EQ(named("far").size(), 2);
  EXPECT_GE(far_ties(1).size(), 30);
  for (const Board& board : far_ties(1)) {
    const Survey seen = survey({board});
    EXPECT_GE(seen.tied, 2);
    EXPECT_GT(seen.food[0].distance, 127);
  }
}

}  // namespace
}  // namespace babyshark
