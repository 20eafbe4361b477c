// The programs in traces/printing say what they hold, as NAME=VALUE with bars between. Their
// timelines must agree at each of those lines. A name with @ is a part of the picture, and its
// value is cells. An empty value of a variable says that it is out of scope.
#include <gtest/gtest.h>

#include "core/grid.h"
#include "gen/random.h"
#include "judge/check.h"
#include "toolchain/languages.h"
#include "toolchain/program.h"

namespace babyshark {
namespace {

using Part = Change::Part;
using State = std::map<std::pair<Part, int>, Change>;

std::string shown(const State& state, const std::string& name) {
  const std::map<std::string, Part> parts = {{"@queue", Part::queue},
                                             {"@candidate", Part::candidate},
                                             {"@mark", Part::mark},
                                             {"@number", Part::number}};
  std::string text;
  for (const auto& [key, change] : state) {
    if (!change.value || change.part != (parts.contains(name) ? parts.at(name) : Part::variable))
      continue;
    if (change.name == name) text += change.value.value_or("");
    if (change.cell) text += as_text(change.cell.value_or(Cell{}));
    for (const Change::Item& item : change.items)
      text += item.cell ? as_text(item.cell.value_or(Cell{})) : item.text;
  }
  return text;
}

/// Returns what the timeline says was printed, up to where it cuts that short.
std::string expect_agreement(const Timeline& timeline) {
  State state;
  std::string printed;
  for (const TimelineStep& step : timeline.steps) {
    for (const Change& change : step.changes) state[{change.part, change.key}] = change;
    for (const Change& change : step.changes) {
      if (change.part != Part::output || change.value.value_or("").ends_with("…")) continue;
      printed += change.value.value_or("");
      for (const std::string& claim : split(trimmed(change.value.value_or("")), '|')) {
        const std::vector<std::string> sides = split(claim, '=', 2);
        if (sides.size() < 2) continue;
        EXPECT_EQ(shown(state, sides[0]), sides[1]) << sides[0] << " on line " << step.line;
      }
    }
  }
  return printed;
}

/// The shark has water or food on every side.
Board random_board(Random& random) {
  constexpr int size = 3;
  Board board(size,
              {static_cast<int>(random.next() % size), static_cast<int>(random.next() % size)});
  for (const Cell cell : cells_of(board)) {
    const int fish[] = {0, 0, 1, 1, 2, 3};
    const bool is_beside = straight_distance(cell, board.shark()) == 1;
    if (cell != board.shark()) board.set_fish(cell, fish[random.next() % (is_beside ? 4 : 6)]);
  }
  return board;
}

class Snapshots : public testing::TestWithParam<const char*> {};

TEST_P(Snapshots, AgreeWithWhatTheProgramPrints) {
  const fs::path file = fs::path(__FILE__).parent_path() / "traces/printing" / GetParam();
  const Language& language = *language_of(file);
  Runner runner(1);
  const ScratchFolder folder(runner.scratch());
  const LocalProgram local = build(runner, file, {language, language.limits, folder.path()});
  Random random(30);
  for (int round = 0; round < 8; ++round) {
    const Plan plan = {.only_board = random_board(random), .wants_timeline = true};
    SCOPED_TRACE(to_slashed(plan.only_board.value_or(Board(2, {}))));
    const Report report = check({tasks_for(runner, local), language.limits, language.start_cost},
                                plan, {local.program}, {});
    if (!report.timeline || !report.only_run) FAIL() << "It was not traced.";
    const std::string printed = expect_agreement(*report.timeline), &out = report.only_run->run.out;
    constexpr std::size_t surely_kept = 3000;
    EXPECT_EQ(printed.substr(0, surely_kept), out.substr(0, surely_kept));
  }
}

INSTANTIATE_TEST_SUITE_P(EachLanguage, Snapshots,
                         testing::Values("literal_and_sort.py", "heap_and_set.py", "Heap.java",
                                         "head_index.cjs", "arrays.c", "kept_queue.cpp"));

}  // namespace
}  // namespace babyshark
