// What is in a program's queue, and which fish it holds as candidates, as its run goes on.
#pragma once

#include "steps/candidates.h"
#include "steps/variables.h"

namespace babyshark {

std::vector<Change> queue_changes(const Inquiry& in, std::span<const Variable> variables);

std::vector<Change> candidate_changes(const Inquiry& in, std::span<const Variable> variables,
                                      std::span<const Candidate> candidates);

}  // namespace babyshark
