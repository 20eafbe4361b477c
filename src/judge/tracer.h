// Makes a program's traced runs. Besides the boards in question there are calibration boards: most
// wrong programs still do right on them, so they show what the program's variables stand for.
#pragma once

#include "judge/trial.h"
#include "observe/search_work.h"
#include "steps/timeline.h"

namespace babyshark {

/// The runs that could be traced, and why another was not, or not wholly.
struct Traces {
  std::vector<TracedRun> runs;
  std::optional<Note> failure;
};

class Tracer {
 public:
  Tracer(Trial& trial, Tracing tracing) : trial_(&trial), tracing_(tracing) {}

  /// Builds the traced copy and traces our own boards, beside other work. `hangs` says that the
  /// program was stopped on a small board, so that each run may be a long one.
  void start(bool hangs);

  /// For when what looked like a hang was none: those few runs are then not enough.
  void forget_calibration() { calibration_.reset(); }

  const std::vector<TracedRun>& calibration_runs();

  /// Begins the runs that the next two read, beside other work.
  void start_counting_work();

  /// Work that it need not have done. See `find_waste`.
  std::optional<Cause> waste(bool is_slow);
  std::optional<SearchWork> search_work();

  /// Its run on the board that it was judged on, if it can be traced. The last one is kept.
  const std::vector<TracedRun>& trace(const JudgedRun& plain);

  /// Leaves out a run that ends in another way than its plain run, unless both are wrong.
  std::vector<TracedRun> trace(std::span<const Board> boards);

  /// Those runs, and then the calibration runs, with one for each board.
  std::vector<TracedRun> with_calibration(std::vector<TracedRun> runs);

  /// The run that the cause was seen in, or else the one that `trace` kept, or else a small one.
  std::optional<Timeline> timeline(std::optional<Cause> cause);

  /// A sentence on why the runs that were asked for were not traced, if they were not.
  std::optional<Note> failure() const;

 private:
  /// A run on that board, and then the calibration runs. The last is kept.
  const std::vector<TracedRun>& with_snapshots(const Board& board);
  const std::vector<TracedRun>& work_runs();
  const std::vector<TracedRun>& runs_of(const Pending<Traces>& traces);

  Trial* trial_;
  Tracing tracing_;
  std::optional<Pending<Traces>> calibration_;
  std::optional<Pending<Traces>> work_runs_;
  std::optional<JudgedRun> own_plain_;
  Traces own_;
  std::vector<TracedRun> snapshot_runs_;
  std::optional<Note> other_failure_;  // On boards of our own, if none of them was traced.
};

}  // namespace babyshark
