// Every neighbour that a program's searches consider, also one that a test of the bounds drops.
#pragma once

#include "observe/roles.h"

namespace babyshark {

/// A step that ended before it looked at any grid.
struct Dropped {
  Cell cell;
  EventId begin, end;
  EventId test;  // Its last.
};

/// On the board of the first hunt, in order of time. The others show what a step looks like.
std::vector<Dropped> find_dropped(std::span<const TracedHunt> hunts);

/// Where the loop over the neighbours of its start began, which may be before its first look.
EventId start_of(const TracedHunt& hunt, const TracedSearch& search);

}  // namespace babyshark
