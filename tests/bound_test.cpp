// The bound on a whole check. Each test moves the deadline to a moment of its choosing.
#include <gtest/gtest.h>

#include "cli/judging.h"
#include "run/background.h"
#include "trace/trace.h"

namespace babyshark {
namespace {

/// Checks a wrong program.
Report check_wrong_program(const Listener& listener) {
  Runner runner(2);
  const ScratchFolder folder(temporary_folder());
  write_file(folder.path() / "a.py", "print(input())");
  CheckPlan plan;
  plan.is_confined = false;
  return check_file(runner, folder.path() / "a.py", plan, listener);
}

/// On a thread of its own, as a deadline that outlives an outer one leaves that in force.
void run_apart(std::function<void()> test) { Background(std::move(test)).join(); }

TEST(Bound, StopsARunInWorkThatWasStartedWithinIt) {
  Runner runner(2);
  const Deadline deadline(Seconds(0.05));
  Background work([&] {
    runner.run(
        {.command = {"sleep", "600"}, .limits = {Seconds(600)}, .sandbox = {.is_on = false}});
  });
  EXPECT_THROW(work.join(), OutOfTime);
}

TEST(Bound, StopsWorkThatOnlyReadsATrace) {
  const Deadline deadline(Seconds(0));
  const Trace trace = read_trace("", Deadline::stop_if_passed);
  const auto read_for_ever = [&] {
    while (trace.line(0) == 0) continue;
  };
  EXPECT_THROW(read_for_ever(), OutOfTime);
}

TEST(Bound, LeavesAVerdictThatWasReached) {
  run_apart([] {
    std::optional<Deadline> deadline;
    const Report report =
        check_wrong_program({.judged = [&](const Report&) { deadline.emplace(Seconds(0)); }});
    EXPECT_FALSE(report.trouble);
    EXPECT_EQ(report.verdict, Verdict::WA);
    EXPECT_EQ(report.notes.at(0).key, "note.out-of-time");
  });
}

TEST(Bound, GivesNoVerdictIfItComesBeforeOne) {
  const Deadline deadline(Seconds(0));
  EXPECT_EQ(check_wrong_program({}).trouble.value_or(Note{}).key, "trouble.out-of-time");
}

}  // namespace
}  // namespace babyshark
