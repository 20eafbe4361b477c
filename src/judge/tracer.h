// Makes a program's traced runs. Besides the boards in question there are calibration boards: most
// wrong programs still do right on them, so they show what the program's variables stand for.
#pragma once

#include "audit/audit.h"
#include "audit/timeline.h"
#include "judge/trial.h"

namespace babyshark {

class Tracer {
 public:
  /// `missing_return` is the line at which the compiler says that a function lacks one, or 0.
  Tracer(Trial& trial, int missing_return) : trial_(trial), missing_return_(missing_return) {}

  /// Builds the traced copy and traces our own boards, beside other work. `hangs` says that the
  /// program was stopped on a small board, so that each run may be a long one.
  void start(bool hangs);

  const std::vector<TracedRun>& calibration_runs();

  /// Begins the runs that `waste` reads, beside other work.
  void start_counting_work();

  /// Work that it need not have done. See `audit_work`.
  std::optional<Cause> waste(bool is_slow);

  /// Its run on the board that it was judged on, if it can be traced. The last one is kept.
  const std::vector<TracedRun>& trace(const JudgedRun& plain);

  /// A sentence on what shows that a stopped run would not have ended, if anything does.
  std::optional<Note> why_endless(const JudgedRun& stopped);

  /// Leaves out a run that ends in another way than its plain run, unless both are wrong.
  std::vector<TracedRun> trace(std::span<const Board> boards);

  /// The run on the board that the cause was seen on, or else on a small one of our own.
  std::optional<Timeline> timeline(const std::optional<Cause>& cause);

 private:
  Trial& trial_;
  int missing_return_;
  std::optional<Pending<std::vector<TracedRun>>> calibration_;
  std::optional<Pending<std::vector<TracedRun>>> work_runs_;
  std::optional<JudgedRun> own_plain_;
  std::vector<TracedRun> own_run_;
};

}  // namespace babyshark
