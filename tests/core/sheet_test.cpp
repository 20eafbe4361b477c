// Boards in a spreadsheet, with headings or a blank margin.
#include <gtest/gtest.h>

#include "boards.h"
#include "core/strings.h"
#include "gen/families.h"

namespace babyshark {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// The board, or the number of the cause for which it is refused.
std::string reading_of(const std::string& text) {
  const auto result = read_board(text);
  const Board* const board = std::get_if<Board>(&result);
  return board != nullptr ? to_slashed(*board)
                          : as_text(static_cast<int>(std::get<ReadError>(result).cause));
}

std::string refusal_for(ReadError::Cause cause) { return as_text(static_cast<int>(cause)); }

Rows rows_of(const Board& board, const std::string& water) {
  Rows rows(board.size());
  for (const Cell cell : cells_of(board))
    rows[cell.row].push_back(digit_at(board, cell) == '0' ? water
                                                          : std::string(1, digit_at(board, cell)));
  return rows;
}

Rows with_headings(Rows rows, const std::string& corner, char first_column, char first_row) {
  std::vector<std::string> head = {corner};
  for (std::vector<std::string>& row : rows) {
    row.insert(row.begin(), std::string(1, first_row++));
    head.emplace_back(1, first_column++);
  }
  rows.insert(rows.begin(), head);
  return rows;
}

Rows with_margin(Rows rows, int top, int left) {
  for (std::vector<std::string>& row : rows) row.insert(row.begin(), left, "");
  rows.insert(rows.begin(), top, std::vector<std::string>(rows[0].size()));
  return rows;
}

std::string text_of(const Rows& rows, std::string_view separator) {
  std::string text;
  for (const std::vector<std::string>& row : rows) text += join(row, separator) + "\r\n";
  return text;
}

TEST(Sheet, WhatIsPlainIsRead) {
  for (const char* const text :
       {",1,2,3\n1,0,9,0\n2,3,0,2\n3,1,0,1\n", ",0,1,2\n0,0,9,0\n1,3,0,2\n2,1,0,1\n",
        ",A,B,C\n1,,9,\n2,3,,2\n3,1,,1\n", ",,,\n,0,9,0\n,3,0,2\n,1,0,1\n",
        "| |1|2|3|\n|-|-|-|-|\n|1|0|9|0|\n|2|3|0|2|\n|3|1|0|1|\n"})
    EXPECT_EQ(reading_of(text), "090/302/101") << text;
}

TEST(Sheet, WhatIsNotPlainIsRefusedUntilALineGivesN) {
  using enum ReadError::Cause;
  const auto expect = [](const std::string& text, ReadError::Cause cause, const char* inner,
                         const char* whole) {
    EXPECT_EQ(reading_of(text), refusal_for(cause)) << text;
    for (const std::string padding : {"", ",,"}) {
      EXPECT_EQ(reading_of(("2" + padding + "\n").append(text)), inner) << text;
      EXPECT_EQ(reading_of(("3" + padding + "\n").append(text)), whole) << text;
    }
  };
  expect("0,1,2\n1,0,9\n2,1,0\n", headings, "09/10", "012/109/210");
  expect(",1,2\n1,,9\n2,1,\n", headings, "09/10", "012/109/210");
  expect(",,\n,1,9\n,3,1\n", blank_margin, "19/31", "000/019/031");
}

TEST(Sheet, AListOrABoardOnOneLineHasNoHeadings) {
  for (const char* const text :
       {"012/109/210", "0 1 2 / 1 0 9 / 2 1 0", "[[0,1,2],\n[1,0,9],\n[2,1,0]]", "012\n109\n210\n"})
    EXPECT_EQ(reading_of(text), "012/109/210") << text;
}

TEST(Sheet, IsNeverTakenForAnotherBoard) {
  for (int seed = 0; seed < 120; ++seed) {
    const Board board = families()[seed % families().size()].make(2 + seed % 7, seed);
    for (const Rows& bare : {rows_of(board, "0"), rows_of(board, "")}) {
      const std::vector<Rows> forms = {bare,
                                       with_headings(bare, "", '1', '1'),
                                       with_headings(bare, "0", '1', '1'),
                                       with_headings(bare, "", '0', '0'),
                                       with_headings(bare, "", 'A', '1'),
                                       with_margin(bare, 1, 1),
                                       with_margin(bare, 2, 2),
                                       with_margin(bare, 1, 0),
                                       with_margin(bare, 0, 1),
                                       with_margin(bare, 2, 1),
                                       with_margin(with_headings(bare, "", '1', '1'), 1, 1),
                                       with_margin(with_headings(bare, "0", '1', '1'), 1, 1)};
      for (const Rows& form : forms) {
        for (const std::string& text : {text_of(form, ","), text_of(form, "\t"),
                                        as_text(board.size()) + "\n" + text_of(form, ",")}) {
          const std::string reading = reading_of(text);
          EXPECT_TRUE(reading == to_slashed(board) || !has(reading, "/")) << text << reading;
        }
      }
    }
  }
}

}  // namespace
}  // namespace babyshark
