// The steps of a search, against the true shortest routes.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// A search reached the cell, by a legal route and a shortest one.
MaybeBreach check_route(const Inquiry& in, Cell target);

/// It did not end its search at the fish that it ate, with the expected one yet to be judged.
MaybeBreach check_first_fish(const Inquiry& in);

/// No step queued a cell beyond the edge.
MaybeBreach check_edges(const Inquiry& in);

}  // namespace babyshark
