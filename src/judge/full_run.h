// The run that decides whether a program ends in time: alone, and under the full limit. Nothing
// else gives TLE. It goes on beside other work, so that a hang can be explained while it is waited
// out. Tested by tests/judge/check_test.cpp and tests/command/test_hangs.py.
#pragma once

#include "judge/tracer.h"

namespace babyshark {

/// What to do while a limit is waited out.
struct Waiting {
  /// Gets a brief run on that board, which was stopped. It may use the trial and the tracer.
  std::function<void(const JudgedRun&)> begin;
  /// The run ended after all. The trial and the tracer are as they were before `begin`.
  std::function<void()> take_back;
};

/// Alone, and stopped once `limit` has passed beyond starting up.
JudgedRun run_briefly(Trial& trial, const Board& board, Seconds limit);

class FullRun {
 public:
  /// Starts it. Dropping it abandons the run.
  FullRun(Trial& trial, const Board& board);

  /// The full run, or the brief one if that was alone, and has ended or has passed a real limit.
  JudgedRun wait(const JudgedRun& brief, Tracer& tracer, const Waiting& waiting);

 private:
  Trial& trial_;
  Pending<JudgedRun> run_;
};

}  // namespace babyshark
