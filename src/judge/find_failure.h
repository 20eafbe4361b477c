// Looks for a board that a program fails on, and makes it small. Hosted and brief runs are only a
// screen: what comes out was seen in a process of its own, under the full limits.
#pragma once

#include "judge/check.h"
#include "judge/full_run.h"

namespace babyshark {

/// What the search for a failure came to.
struct TestResult {
  std::optional<JudgedRun> failure;   // Shrunk, and confirmed in a process of its own.
  std::optional<JudgedRun> only_run;  // If the plan has one board, in place of all others.
  std::int64_t boards = 0;
  std::int64_t left_out = 0;  // For want of budget.
  Seconds worst_time{};       // Both over the runs that were made alone.
  std::int64_t worst_memory_kb = 0;
  bool takes_noticeable_time = false;  // If not, it can hardly be doing needless work.
};

/// Finds a failure of logic if there is one, or else a board on which it only prints too much. At
/// the first sign of either, it starts the tracer.
TestResult find_failure(Trial& trial, Tracer& tracer, const Plan& plan, const Waiting& waiting);

}  // namespace babyshark
