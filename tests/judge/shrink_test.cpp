#include "judge/shrink.h"

#include <gtest/gtest.h>

#include "babyshark/solve.h"
#include "boards.h"
#include "gen/families.h"

namespace babyshark {
namespace {

Board shrunk(const Board& board, const std::function<bool(const Board&)>& fails) {
  const FirstFailing first = [&](std::span<const Board> boards) {
    const auto found = std::find_if(boards.begin(), boards.end(), fails);
    return found != boards.end() ? std::optional<std::size_t>(found - boards.begin())
                                 : std::nullopt;
  };
  return shrink(board, first, 0);
}

TEST(Shrink, KeepsOnlyWhatTheFailureNeeds) {
  const Board board = shrunk(find_family("dense")->make(20, 1),
                             [](const Board& b) { return biggest_fish(b) >= 4; });
  EXPECT_EQ(board.size(), 2);
  EXPECT_EQ(count_fish(board), 1);
  EXPECT_EQ(biggest_fish(board), 4);
}

/// With one fish smaller or gone, or without a row and a column at the edge.
std::vector<Board> one_step_simpler(const Board& board) {
  std::vector<Board> boards;
  for (const Cell cell : cells_of(board)) {
    for (int size = 0; size < board.fish(cell); ++size)
      boards.emplace_back(board).set_fish(cell, size);
  }
  for (const Cell corner : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
    const Cell shark = board.shark() - corner;
    const int size = board.size() - 1;
    if (size < min_board_size || std::min(shark.row, shark.col) < 0 ||
        std::max(shark.row, shark.col) >= size)
      continue;
    Board& cropped = boards.emplace_back(size, shark);
    for (const Cell cell : cells_of(cropped)) cropped.set_fish(cell, board.fish(cell + corner));
  }
  return boards;
}

TEST(Shrink, EndsWhereNoSmallStepStillFails) {
  const auto fails = [](const Board& board) { return solve(board) >= 30; };
  for (int seed = 1; seed <= 10; ++seed) {
    const Board board = shrunk(find_family("dense")->make(12, seed), fails);
    EXPECT_TRUE(fails(board));
    for (const Board& simpler : one_step_simpler(board)) {
      EXPECT_TRUE(is_simpler(simpler, board));
      EXPECT_FALSE(fails(simpler)) << simpler;
    }
  }
}

TEST(Shrink, LeavesABoardThatNothingSimplerReplaces) {
  const Board board = board_of("102/090/301");
  EXPECT_EQ(shrunk(board, [&](const Board& other) { return other == board; }), board);
}

}  // namespace
}  // namespace babyshark
