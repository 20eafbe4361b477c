// The public headers as released. Programs rely on all of this, so it may grow but never change.
#include <gtest/gtest.h>

#include "babyshark/hunt.h"
#include "babyshark/read.h"
#include "babyshark/solve.h"

namespace babyshark {
namespace {

TEST(Promises, Board) {
  static_assert(min_board_size == 2 && max_board_size == 10'000 && max_fish == 8);
  Board board(2, Cell{.row = 0, .col = 1});
  board.set_fish({1, 0}, 3);
  board.set_shark({1, 1});
  EXPECT_EQ(board, Board(2, {1, 1}, {0, 0, 3, 0}));
  EXPECT_EQ(board.fish({1, 0}), board.cells()[2]);
  EXPECT_TRUE(board.size() == 2 && board.contains(board.shark()) && !board.contains({2, 0}));
  EXPECT_EQ(to_text(board), "2\n0 0\n3 9\n");
}

TEST(Promises, Hunt) {
  Hunt hunt(std::get<Board>(read_board("19/00")));
  EXPECT_EQ(solve(hunt.board()), std::int64_t{1});
  const auto [cell, fish, distance, time, shark, path] = hunt.next().value_or(Meal{});
  EXPECT_EQ(std::tuple(cell, fish, distance, time), std::tuple(path.back(), 1, 1, hunt.time()));
  EXPECT_TRUE(shark == hunt.shark() && shark == (Shark{.size = 2, .eaten = 1}));
  EXPECT_FALSE(hunt.next());
  EXPECT_EQ(hunt.ending(), Ending::no_fish);
}

TEST(Promises, Reader) {
  Reader reader("\n19/00 -> 7\n\n2\n9 x\n0 0\n");
  EXPECT_TRUE(reader.next());
  EXPECT_EQ(reader.line(), 2);
  const auto [seconds, claim_line] = reader.claim().value_or(Claim{});
  EXPECT_EQ(std::pair(seconds, claim_line), std::pair(7L, 2L));
  EXPECT_FALSE(reader.next());
  const auto [cause, line, text, token, found, expected] = reader.error().value_or(ReadError{});
  EXPECT_EQ(std::tuple(cause, line, text, token),
            std::tuple(ReadError::Cause::bad_cell, 5, "9 x", "x"));
  static_assert(static_cast<int>(ReadError::Cause::not_canonical) == 15);
}

}  // namespace
}  // namespace babyshark
