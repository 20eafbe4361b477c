#include "judge/habit.h"

#include "core/strings.h"

namespace babyshark {
namespace {

bool blames_empty_list(std::string_view errors) {
  const auto says = [&](auto... parts) { return (has(errors, parts) || ...); };
  return says("empty sequence", "is empty", "pop from", "for length 0") ||
         (says("IndexError") && says("[0]", "heappop"));
}

bool always_ends_alike(const std::deque<JudgedRun>& runs) {
  return std::all_of(runs.begin(), runs.end(),
                     [&](const JudgedRun& run) { return run.outcome == runs.front().outcome; });
}

}  // namespace

Habit habit_of(const Trial& trial, const JudgedRun& failure) {
  const std::deque<JudgedRun>& runs = trial.seen();
  if (!always_ends_alike(runs)) return Habit::none;
  if (failure.was_stopped()) return Habit::hangs;
  if (failure.outcome.kind == Outcome::Kind::crash) return Habit::crashes;
  if (std::any_of(runs.begin(), runs.end(),
                  [&](const JudgedRun& run) { return run.run.out != failure.run.out; }))
    return Habit::none;
  return trimmed(failure.run.out).empty() ? Habit::prints_nothing : Habit::prints_the_same;
}

bool gives_no_clue(const Trial& trial, const JudgedRun& failure) {
  return always_ends_alike(trial.seen()) && !blames_empty_list(failure.run.err);
}

}  // namespace babyshark
