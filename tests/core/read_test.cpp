#include "babyshark/read.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "boards.h"
#include "core/read/strict.h"
#include "core/strings.h"
#include "gen/families.h"
#include "transcript.h"

namespace babyshark {
namespace {

using namespace std::string_literals;
using enum ReadError::Cause;

void expect_reading(const std::string& text, const std::string& expected) {
  EXPECT_EQ(transcript(text), expected) << text;
  EXPECT_EQ(transcript(text, 1), expected) << text;
}

void expect_refusal(const std::string& text, ReadError::Cause cause, int line,
                    const std::string& before = "") {
  expect_reading(
      text, before + "!" + std::to_string(static_cast<int>(cause)) + "@" + std::to_string(line));
}

std::string widened(std::string_view text, std::size_t unit, bool big_endian) {
  std::string wide;
  for (const char c : text)
    wide += big_endian ? std::string(unit - 1, '\0') + c : c + std::string(unit - 1, '\0');
  return wide;
}

TEST(Reader, TakesTheSamplesOfAWholeProblemPage) {
  const std::string samples =
      "예제 입력 1 \n2\n1 9\n0 0\n예제 출력 1 \n1\n예제 입력 2 \n2\n0 9\n1 0\n";
  const std::string statement =
      "시간 제한\t메모리 제한\n2 초\t512 MB\n문제\n상어는 1초에 한 칸을 간다.\n\n입력\n"
      "N(2 ≤ N ≤ 20)이 주어진다.\n\n0: 물\n1, 2, 3, 4, 5, 6: 물고기\n9: 상어\n\n출력\n시간.\n\n";
  expect_reading(statement + samples, transcript(samples));
  expect_reading("입력\n2\n9 1\n0 0\n출력\n1\n" + samples,
                 transcript("2\n9 1\n0 0\n1\n" + samples));
}

TEST(Reader, TakesABoardHoweverItIsWritten) {
  const char* const plain = "3\n1 0 2\n0 9 0\n3 0 1\n";
  for (const std::string& text : std::vector<std::string>{
           plain,
           "3\r\n1 0 2 \r\n0 9 0 \r\n3 0 1",
           "3\r1 0 2\r0 9 0\r3 0 1\r\x1A",
           "\xEF\xBB\xBF"s + plain,
           "\xFF\xFE" + widened(plain, 2, false),
           "\xFE\xFF" + widened(plain, 2, true),
           widened(plain, 2, false),
           "\xFF\xFE\0\0"s + widened(plain, 4, false),
           "\xB9\xDD\xB7\xCA 1\n"s + plain,
           "３\n１　０　２\n0\u00A09\u20090\n3\2400\241\2411\n",
           "1 0 2\n0 9 0\n3 0 1\n",
           "3 1 0 2 0 9 0 3 0 1",
           "3 3\n1 0 2\n0 9 0\n3 0 1\n",
           ",1,0,2\n,0,9,0\n,3,0,1\n",
           "1 0 2\n\t0 9 0\n\t3 0 1",
           "[[1,0,2],\n\t[0,9,0],[\n\t3,0,1]]",
           "3\n1 0 2 0 9 0 3 0 1\n",
           "3\n102\n090\n301\n",
           "102\n090\n301\n",
           "102/090/301",
           "3/102/090/301",
           "1 0 2 / 0 9 0 / 3 0 1",
           R"("3\n1 0 2\n0 9 0\n3 0 1")",
           "3<br>1 0 2<br>0 9 0<br>3 0 1",
           "3;;\n\"1\";\"0\";\"2\"\n;;\n0;9;0;\n3;0;1\n",
           "sep=,\n3,,\nA,B,C\n1.0,0.0,2E+00\n0,9.000e+00,0\n3.,0,1\n",
           "N = 3\nboard = [[1, 0, 2],\n  [0, 9, 0],\n  [3, 0, 1]]\n",
           "int[][] map = new int[][]{{1,0,2},{0,9,0},{3,0,1}};",
           "np.array([[1 0 2]\n [0 9 0]\n [3 0 1]])",
           "[\n [\n 1,\n 0,\n 2\n ],\n [\n 0,\n 9,\n 0\n ],\n [\n 3,\n 0,\n 1\n ]\n]",
           R"({"n": 3, "board": [[1,0,2],[0,9,0],[3,0,1]]})",
           "| 1 | 0 | 2 |\n|---|---|---|\n| 0 | 9 | 0 |\n| 3 | 0 | 1 |\n",
           "```text\n> 3\n> 1 0 2\n> 0 9 0\n> 3 0 1\n```\n",
           "/*\n * 3\n * 1 0 2\n * 0 9 0\n * 3 0 1 */\n",
           "#3\n#1 0 2\n#0 9 0\n#3 0 1\n",
           "- 3\n- 1 0 2\n- 0 9 0\n- 3 0 1\n",
           "3 // N\n1 0 2 # 2\n0 9 0 <- the shark at 1 1\n3 0 1\n",
           "BOJ 16236 아기 상어\n2026/12/25 10:30\nTest 1 of 3\nCase #1:\n1)\n"s + plain,
           "입력: 3\n0: 1 0 2\n1: 0 9 0\n2: 3 0 1\n",
           "1\n"s + plain,
           "// 16236\nDate: 2024. 3. 1.\n# BOJ 16236 2024 03 01\n"s + plain,
       }) {
    expect_reading(text, "102/090/301");
  }
}

TEST(Reader, TakesAClaimedAnswerHoweverItIsWritten) {
  for (const char* const claim : {"\n12",
                                  "\n\n12\n---",
                                  " # 12",
                                  " -> 12",
                                  " → 12",
                                  " (답 12)",
                                  " = 12",
                                  "\n=> 12",
                                  "\nAnswer:12",
                                  "\nans12",
                                  "\n정답은 12입니다",
                                  "\n답: 12초",
                                  "\n12초",
                                  "\n정답: 12\n내 출력: 5",
                                  "\n기댓값: 12",
                                  "\nwrong answer: 5\ncorrect: 12",
                                  "\n예제 출력 7\n12",
                                  "\nOutput:\n12",
                                  "\noutput: 5\nexpected: 12",
                                  "\n\xB4\xE4 12",
                                  "\nexpected 12, got 5"}) {
    expect_reading("2\n1 9\n0 0"s + claim + "\n2\n9 0\n0 0\n", "19/00=12 90/00");
  }
  expect_reading("2 1 9 0 0 12", "19/00=12");
  expect_reading("2 -> 12\n1 9\n0 0", "19/00=12");
}

TEST(Reader, TellsALoneNumberByWhatFollowsIt) {
  expect_reading("2\n1 9\n0 0\n2\n2\n9 0\n0 0\n2\n", "19/00=2 90/00=2");
  expect_reading("1 9\n0 0\n\n1\n\n9 0\n0 0\n", "19/00=1 90/00");
  expect_reading("#1\n2\n1 9\n0 0\n#2\n2\n9 0\n0 0\n3.\n2\n0 9\n0 0", "19/00 90/00 09/00");
  expect_reading("2 1 9 0 0\n2 9 0 0 0\n", "19/00 90/00");
  for (const std::string mark : {"", "# ", "// ", "--- "}) {
    expect_reading(join({mark, "1\n2\n1 9\n0 0\n", mark, "2\n2\n9 0\n0 0\n"}, ""), "19/00 90/00");
  }
  expect_reading("19/00\n90/00\n", "19/00 90/00");
  expect_reading("[[1,9],[0,0]]\n[[9,0],[0,0]]", "19/00 90/00");
  // Its first row is also a whole 2×2 board on one line.
  expect_reading("2 1 9 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1\n",
                 "21900/00000/00000/00000/00001");
}

TEST(Reader, ReadsBackJoinedRowsThatLookLikeOtherNumbers) {
  for (int size = 2; size <= 12; ++size) {
    for (const int number : {0, 2, 3, 4, 10, 12, 2012, 2026}) {
      Board board(size, {size - 1, 0});
      for (int col = size - 1, rest = number; col >= 0; --col, rest /= 10)
        board.set_fish({0, col}, rest % 10);
      expect_reading(to_slashed(board), to_slashed(board));
      expect_reading(std::to_string(size) + "/" + to_slashed(board), to_slashed(board));
    }
  }
}

TEST(Reader, RefusesWhatIsDamagedOrAmbiguous) {
  expect_refusal("", no_board, 1);
  expect_refusal("just words\n", no_board, 1);
  expect_refusal("2\n1 9\n\0\0\0"s, binary_data, 3);
  expect_refusal("\xFF\xFE" + widened("2\n1 9\n0 0", 2, false) + "1", binary_data, 3);
  expect_refusal("1\n9\n", bad_size, 1);
  expect_refusal("10001\n1 9\n", bad_size, 1);
  expect_refusal("99999999999999999999999\n", bad_size, 1);
  for (const char* const cell : {"-1", "10", "1.5", "2026", "x", "n/a", "NaN", "?", "1O", "−1"}) {
    expect_refusal("3\n1 "s + cell + " 2\n0 9 0\n3 0 1\n", bad_cell, 2);
  }
  expect_refusal("2\n9 x\n0 1\n1 1\n", bad_cell, 2);
  expect_refusal("19/00\n3\nO O O\nO 9 O\nO O O\n2\n9 1\n0 0\n", bad_cell, 3, "19/00 ");
  expect_refusal("19/00\n2\n9 l\nO 1\n2\n9 1\n0 0\n", bad_cell, 3, "19/00 ");
  expect_refusal("2\n1 9\n0\n", row_length, 3);
  expect_refusal("3\n1,,2\n0,9,0\n3,0,1", row_length, 2);
  expect_refusal("9,,1\n,0,\n1,,1\n", empty_cell, 1);
  expect_refusal("3\n9 . 1\n0 0 0\n1 . 1\n", bad_cell, 4);
  expect_refusal("2\n3 3\n0 9 0\n0 0 0\n0 0 1\n", row_length, 3);
  expect_refusal("102/09/301", row_length, 1);
  expect_refusal("2\n9 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", row_length, 2);
  expect_refusal("3\n1 0 2\n0 9 0\n", missing_rows, 1);
  expect_refusal("3\n1 0 2\n0 9 0\nanswer: 4\n", missing_rows, 4);
  expect_refusal("2 1 9 0 0 1", missing_rows, 1);
  expect_refusal("2\n1 9\n0 0\n0 1\n", extra_row, 4, "19/00 ");
  expect_refusal("2\n\n1 9\n\n0 0\n\n0 1\n", extra_row, 7, "19/00 ");
  expect_refusal("19/00/01", extra_row, 1, "19/00 ");
  expect_refusal("\n2\n1 0\n0 0\n", no_shark, 2);
  expect_refusal("2\n9 9\n0 0\n", second_shark, 2);
  expect_refusal("2\n1 9\n0 0\n1\n7\n", stray_number, 5, "19/00=1 ");
  expect_refusal("3\n2\n1 9\n0 0\n", board_count, 1, "19/00 ");
}

TEST(Reader, GivesUpOnEndlessInput) {
  for (const auto& [pattern, cause] :
       std::vector<std::pair<std::string, ReadError::Cause>>{{"1 ", row_too_long},
                                                             {" ", too_much_text},
                                                             {"7", too_much_text},
                                                             {"5\n", stray_number}}) {
    Reader reader([at = std::size_t{0}, text = pattern](std::span<char> space) mutable {
      for (char& c : space) c = text[at++ % text.size()];
      return space.size();
    });
    EXPECT_FALSE(reader.next());
    EXPECT_EQ(reader.error().value_or(ReadError{}).cause, cause) << pattern;
  }
}

TEST(Reader, DoesNotWaitForTheLineAfterATypedBoard) {
  for (const std::string_view text : {"2\n1 9\n0 0\n", "1 9\n0 0\n", "2 1 9 0 0\n", "19/00\n",
                                      "[[1,9],[0,0]]\n", "2\n19\n00\n"}) {
    int calls = 0;
    Reader reader(
        [&](std::span<char> space) {
          return ++calls == 1 ? text.copy(space.data(), space.size()) : 0;
        },
        true);
    EXPECT_EQ(reader.next(), board_of("19/00"));
    EXPECT_EQ(calls, 1) << text;
  }
}

TEST(Reader, StrictTakesOnlyTheCanonicalForm) {
  const auto cause_of = [](std::string_view text) -> std::optional<ReadError::Cause> {
    const auto result = read_strict([&](std::span<char> space) {
      return std::exchange(text, "").copy(space.data(), space.size());
    });
    return std::holds_alternative<Board>(result) ? std::nullopt
                                                 : std::optional(std::get<ReadError>(result).cause);
  };
  EXPECT_EQ(cause_of("2\n1 9\n0 6\n"), std::nullopt);
  for (const char* const text :
       {"2\n1 9\n0 6", "2\n1 9 \n0 6\n", "2\r\n1 9\r\n0 6\r\n", "2\n1 9\n0 6\n\n", "02\n1 9\n0 6\n",
        "2\n1 9\n0 6\n2\n1 9\n0 6\n"}) {
    EXPECT_EQ(cause_of(text), not_canonical) << text;
  }
  EXPECT_EQ(cause_of("2\n1 9\n0 7\n"), fish_too_big);
  EXPECT_EQ(cause_of(to_text(Board(21, {}))), bad_size);
}

TEST(Reader, TakesDotsAndBlanksForWaterWhenTheShapeIsPlain) {
  for (const char* const text :
       {"1,,2\n,9,\n3,,1", "1\t\t2\r\n\t9\t\r\n3\t\t1\r\n", "3,,\n1,,2\n,9,\n3,,1\n",
        "3\n1.2\n.9.\n3.1\n", "1 . 2\n. 9 .\n3 . 1\n",
        "| 1 |  | 2 |\n|---|:-:|---|\n|  | 9 |  |\n| 3 |  | 1 |\n",
        "| | | |\n|-|-|-|\n|1| |2|\n| |9| |\n|3| |1|\n", "\uFEFF1;;2\n;9;\n3;;1\n"})
    expect_reading(text, "102/090/301");
  expect_reading("# 19/00\n# 1\n# 2\n# 1 9\n# 0 0\n", "19/00=1 19/00");
  expect_reading("3\n1 1 2\n. 9 .\n. . .\n", "112/090/000");
}

TEST(Reader, SaysWhenItDropsHeadings) {
  const auto doubt_of = [](std::string_view text) {
    Reader reader(text);
    return reader.next() ? reader.doubt().value_or(ReadError{}).cause : bad_cell;
  };
  EXPECT_EQ(doubt_of(",1,2\n1,0,9\n2,1,0\n"), headings_dropped);
  EXPECT_EQ(doubt_of("2\n,1,2\n1,0,9\n2,1,0\n"), no_board);
  EXPECT_EQ(doubt_of("1,9,\n0,1,\n"), no_board);
}

RC_GTEST_PROP(Reader, NeverTakesADamagedBoardForAnother, ()) {
  const auto pick = [](std::vector<std::string> choices) {
    return *rc::gen::elementOf(std::move(choices));
  };
  for (int round = 0; round < 30; ++round) {
    const Board board = families()[0].make(*rc::gen::resize(100, rc::gen::inRange(2, 7)),
                                           *rc::gen::resize(100, rc::gen::inRange(0, 100000)));
    const std::string separator = pick({"", " ", ",", "\t", "|"});
    const std::string mark =
        pick({".", "O", "x", "?", "-", separator.empty() || separator == " " ? "." : ""});
    const bool is_water = mark.empty() || mark == ".";
    const std::string edge = separator == "|" ? "|" : "";
    const int odds = *rc::gen::element(1, 2, 5);
    std::string text = pick({"", as_text(board.size()) + "\n"});
    for (const std::string& row : split(to_slashed(board), '/')) {
      std::vector<std::string> cells;
      for (const char cell : row) {
        const bool is_hit = cell != '9' && (cell == '0' || !is_water) &&
                            *rc::gen::resize(100, rc::gen::inRange(0, odds)) == 0;
        cells.push_back(is_hit ? mark : std::string(1, cell));
      }
      text.append(edge).append(join(cells, separator)).append(edge + "\n");
    }
    const std::string other = pick({"", "2\n1 9\n0 1\n\n"});
    text.insert(0, other).append("\n").append(other);

    Reader reader(text);
    std::vector<Board> boards;
    while (const std::optional<Board> next = reader.next()) boards.push_back(*next);
    const bool is_right =
        boards.size() == (other.empty() ? 1U : 3U) && boards[boards.size() / 2] == board;
    if (!is_right && !reader.error()) RC_FAIL(text);
  }
}

RC_GTEST_PROP(Reader, ReadsBackAnyBoardsInAnyDecoration, ()) {
  const auto pick = [](std::vector<std::string> choices) {
    return *rc::gen::elementOf(std::move(choices));
  };
  const std::string prefix = pick({"", "  ", "# ", "// "});
  const std::string separator = pick({" ", ", ", "\t", ";"});
  const std::string line_end = pick({"\n", "\r\n", " \n", "\r", "\n\n"});
  std::string text;
  std::string expected;
  for (int left = *rc::gen::inRange(1, 4); left > 0; --left) {
    const Board board = families()[0].make(*rc::gen::inRange(2, 40), *rc::gen::inRange(0, 1000));
    const std::string claim = pick({"", "0", "2", "10", "100"});
    text += prefix;
    for (const char c : to_text(board) + claim + "\n")
      text += c == ' ' ? separator : c == '\n' ? line_end + prefix : std::string(1, c);
    expected +=
        (expected.empty() ? "" : " ") + to_slashed(board) + (claim.empty() ? "" : "=" + claim);
  }
  RC_ASSERT(transcript(text) == expected);
  RC_ASSERT(transcript(text, *rc::gen::inRange(1, 100)) == expected);
}

}  // namespace
}  // namespace babyshark
