// One run of a program on one board, and what it means.
#pragma once

#include "core/runs.h"
#include "mistakes/rules.h"

namespace babyshark {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE };

/// Up to here, even a search that revisits cells is quick.
inline constexpr int largest_quick_size = 6;
/// Up to here, a run that is stopped more likely hangs than is slow.
inline constexpr int largest_hang_size = 8;

struct JudgedRun {
  Board board;
  std::int64_t expected = 0;
  Run run;
  Verdict verdict = Verdict::AC;
  Outcome outcome;            // Going by the last number that it printed.
  bool printed_more = false;  // It printed more than that number.
  bool had_short_limit = false;

  bool logic_is_right() const { return outcome == Outcome{.seconds = expected}; }
  bool was_stopped() const { return outcome.kind == Outcome::Kind::hang; }
  /// It might have ended given time.
  bool may_be_slow() const { return was_stopped() && board.size() > largest_quick_size; }
  /// It was stopped on a board too small for any program to be slow on.
  bool hangs() const { return was_stopped() && !may_be_slow(); }

  /// Under a short limit, time may run out before memory or output does.
  bool fails_like(const JudgedRun& other) const {
    return other.was_stopped()
               ? was_stopped()
               : verdict == other.verdict && logic_is_right() == other.logic_is_right();
  }
};

/// The line of its error output that says what the error is, or else nothing.
std::string error_message(const Run& run);

JudgedRun judge_run(const Board& board, Run run, bool had_short_limit = false);

}  // namespace babyshark
