#include "judge/reading.h"

#include <gtest/gtest.h>

#include "gen/random.h"
#include "traces/recordings.h"

namespace babyshark {
namespace {

Reading reading_of(const Recording& recording, std::string_view events) {
  const TracedRun run = run_of(recording, events);
  return read_runs({&run, 1})[0];
}

TEST(Reading, NamesTheLineAndTheKindOfFault) {
  for (const Recording& recording : recordings) {
    const std::optional<Cause> cause = reading_of(recording, events_of(recording)).cause;
    EXPECT_EQ(cause ? cause->line() : 0, recording.line) << recording.program;
    EXPECT_TRUE(!cause || cause->kind == recording.kind) << recording.program;
  }
}

TEST(Reading, SeesTheMealsOfARightRunUnderTheProgramsOwnNames) {
  const Recording& right = std::end(recordings)[-1];
  const Observed seen =
      reading_of(right, events_of(right)).observed.value_or(Observed{board_of("19/00")});
  EXPECT_EQ(seen.right_meals, 2);
  EXPECT_EQ(seen.kind, WrongStep::none);
  EXPECT_EQ(seen.clock_name, "this.#clock");
}

TEST(Reading, ClaimsNothingOfARunThatWasCutShortWhileStillRight) {
  const std::string events = events_of(recordings[0]);
  const Reading result =
      reading_of(recordings[0], events.substr(0, events.rfind("\n:") + 600) + "\n#\n");
  EXPECT_FALSE(result.cause);
  EXPECT_FALSE(result.observed);
}

TEST(Reading, ADamagedStreamGivesAtMostThreeLines) {
  Random random(1);
  for (const Recording& recording : recordings) {
    std::vector<std::string> lines = split(events_of(recording), '\n');
    for (int round = 0; round < 12; ++round) {
      for (int i = 0; i < 5; ++i)
        lines[random.next() % lines.size()] = lines[random.next() % lines.size()];
      const std::optional<Cause> cause = reading_of(recording, join(lines, "\n")).cause;
      EXPECT_TRUE(!cause || (!cause->lines.empty() && cause->lines.size() <= 3));
    }
  }
}

TEST(Reading, AMealIsNotBelievedOfARightRunThatItContradicts) {
  const Recording& wrong = recordings[2];  // It eats in another order than the rules do.
  TracedRun run = run_of(wrong, events_of(wrong));
  run.outcome = {.seconds = record_hunt(run.board).seconds()};
  const Reading reading = read_runs({&run, 1})[0];
  EXPECT_FALSE(reading.observed);
  EXPECT_FALSE(reading.cause);
}

}  // namespace
}  // namespace babyshark
