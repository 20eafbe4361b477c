// Looks for a board that a program fails on, and makes it small. Hosted and brief runs are only a
// screen: what comes out was seen in a process of its own, under the full limits.
#pragma once

#include "judge/check.h"
#include "judge/full_run.h"

namespace babyshark {

/// Finds a failure of logic if there is one, or else a board on which it only prints too much. At
/// the first sign of either, it starts the tracer.
Judgement find_failure(Trial& trial, Tracer& tracer, const Plan& plan, const Waiting& waiting);

}  // namespace babyshark
