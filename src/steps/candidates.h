// The fish that a program sets aside as ones that it may eat next.
#pragma once

#include "observe/inquiry.h"

namespace babyshark {

struct Candidate {
  EventId put;
  Cell cell;
  bool is_listed;  // Or else it is saved as the best so far.
};

/// What the program calls the list or the variable that it went into.
std::string keeper_of(const Trace& trace, const Candidate& candidate);

/// In order of time.
std::vector<Candidate> find_candidates(const Inquiry& in);

}  // namespace babyshark
