#include "audit/audit.h"

#include <gtest/gtest.h>

#include "audit/recordings.h"
#include "gen/random.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

Audit audit_of(const Recording& recording, std::string_view events) {
  const TracedRun run = run_of(recording, events);
  return audit({&run, 1})[0];
}

TEST(Audit, NamesTheLineAndTheKindOfFault) {
  for (const Recording& recording : recordings) {
    const std::optional<Cause> cause = audit_of(recording, events_of(recording)).cause;
    EXPECT_EQ(cause ? cause->line() : 0, recording.line) << recording.program;
    EXPECT_TRUE(!cause || cause->kind == recording.kind) << recording.program;
  }
}

TEST(Audit, SeesTheMealsOfARightRunUnderTheProgramsOwnNames) {
  const Recording& right = std::end(recordings)[-1];
  const Observed seen =
      audit_of(right, events_of(right)).observed.value_or(Observed{board_of("19/00")});
  EXPECT_EQ(seen.right_meals, 2);
  EXPECT_EQ(seen.kind, Observed::Kind::none);
  EXPECT_EQ(seen.clock_name, "this.#clock");
}

TEST(Audit, ClaimsNothingOfARunThatWasCutShortWhileStillRight) {
  const std::string events = events_of(recordings[0]);
  const Audit result =
      audit_of(recordings[0], events.substr(0, events.rfind("\n:") + 600) + "\n#\n");
  EXPECT_FALSE(result.cause);
  EXPECT_FALSE(result.observed);
}

TEST(Audit, ADamagedStreamGivesAtMostThreeLines) {
  Random random(1);
  for (const Recording& recording : recordings) {
    std::vector<std::string> lines = split(events_of(recording), '\n');
    for (int round = 0; round < 12; ++round) {
      for (int i = 0; i < 5; ++i)
        lines[random.next() % lines.size()] = lines[random.next() % lines.size()];
      const std::optional<Cause> cause = audit_of(recording, join(lines, "\n")).cause;
      EXPECT_TRUE(!cause || (!cause->lines.empty() && cause->lines.size() <= 3));
    }
  }
}

TEST(Audit, AFaultOfLogicComesBeforeExtraOutput) {
  const auto with = [](Kind kind, int line) {
    return Audit{.board = board_of("19/00"), .cause = Cause{kind, {line}}};
  };
  const std::vector<Audit> audits = {{board_of("19/00")},
                                     with(Kind::extra_output, 2),
                                     with(Kind::unsorted, 3),
                                     with(Kind::nine_left, 4)};
  const auto best_line = [&](std::size_t count) {
    const std::optional<Cause> best = best_cause(std::span(audits).first(count));
    return best ? best->line() : 0;
  };
  EXPECT_EQ(best_line(4), 3);
  EXPECT_EQ(best_line(2), 2);
  EXPECT_EQ(best_line(1), 0);
}

}  // namespace
}  // namespace babyshark
