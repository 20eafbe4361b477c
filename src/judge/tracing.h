// Traces a program on a few boards, and hands those runs to the audit. Besides the boards in
// question there are calibration boards: most wrong programs still do right on them, so they show
// what the program's variables stand for.
#pragma once

#include "audit/audit.h"
#include "judge/report.h"
#include "judge/trial.h"

namespace babyshark {

class Tracing {
 public:
  /// Traces `plain`'s board first. With a diagnosis in the report, it traces other failing boards
  /// too.
  Tracing(Trial& trial, const Observation& plain, const Report& report);

  /// Null if the program cannot be traced, or if that run did not end as the plain one did.
  const Audit* audit_of(const Board& board) const;

  /// Why it fails: on the first board, unless only another shows it.
  std::optional<Cause> cause() const { return best_cause(audits_); }

  std::optional<Cause> cause_of_kind(Cause::Kind kind) const;

  /// From a run that first went wrong just as it would with that mistake and no other.
  std::optional<Cause> cause_of(const Mistake& mistake) const;

  /// Whether the meals that were seen are those of these mistakes. Empty if none could be seen.
  std::optional<bool> agrees_with(const Mistakes& set) const;

 private:
  std::vector<Audit> audits_;
};

/// Traces the program on small boards that show needless work. See `audit_work`.
std::optional<Cause> find_waste(Trial& trial, bool is_slow);

}  // namespace babyshark
