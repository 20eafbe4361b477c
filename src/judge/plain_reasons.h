// Failures that come from how a program meets its surroundings, and not from its logic.
// Tested by tests/command/test_plain_reasons.py.
#pragma once

#include "judge/report.h"
#include "judge/trial.h"

namespace babyshark {

struct PlainReason {
  Note sentence;
  std::optional<Cause> cause;  // With that sentence as its evidence, where there is a line.
};

/// It may run a few more boards. With such a reason, nothing more can be learnt from its answers.
std::optional<PlainReason> find_plain_reason(Trial& trial, const JudgedRun& failure,
                                             const Setting& setting);

/// For a program that does not build.
std::optional<Note> find_plain_reason(const Setting& setting);

/// What may be the reason, for a failure that has no plain one.
std::vector<Note> possible_reasons(const JudgedRun& failure, const Setting& setting,
                                   const std::optional<Cause>& cause);

}  // namespace babyshark
