// What each search did with each cell, and why.
#pragma once

#include "steps/candidates.h"
#include "steps/looks.h"
#include "steps/timeline.h"

namespace babyshark {

/// What is known of a run, each list in order of time.
struct RunFacts {
  const Inquiry& in;
  const Timeline& timeline;  // With its steps.
  std::span<const Change> queue;
  std::span<const Candidate> candidates;
  std::span<const Dropped> dropped;
};

std::vector<TimelineSearch> explain_searches(const RunFacts& facts);

}  // namespace babyshark
