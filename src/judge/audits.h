// The audits of a program's traced runs: on the board that it fails on, and on others as needed.
#pragma once

#include "judge/report.h"
#include "judge/tracer.h"

namespace babyshark {

class Audits {
 public:
  /// `plain`'s board comes first. Other failing boards are traced if that one shows no cause, or if
  /// the report has several mistakes that each need a line.
  Audits(const Trial& trial, Tracer& tracer, const JudgedRun& plain, const Report& report);

  /// Null if the program cannot be traced, or if that run did not end as the plain one did.
  const Audit* audit_of(const Board& board) const;

  /// Why it fails: on the first board, unless only another shows it.
  std::optional<Cause> cause() const { return best_cause(audits_); }

  std::optional<Cause> cause_of_kind(Cause::Kind kind) const;

  /// From a run that first went wrong just as it would with that mistake and no other.
  std::optional<Cause> cause_of(const Mistake& mistake) const;

  /// Whether the meals that were seen are those of these mistakes. Empty if none could be seen.
  std::optional<bool> agrees_with(const Mistakes& set) const;

  /// Empty if the run on that board was not traced.
  std::optional<Timeline> timeline(const Board& board, const std::optional<Cause>& cause) const {
    return make_timeline(runs_, board, cause);
  }

 private:
  void add(std::vector<TracedRun> runs, std::size_t at);

  std::vector<TracedRun> runs_;
  std::vector<Audit> audits_;
};

}  // namespace babyshark
