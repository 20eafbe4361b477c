// Tells a run's meals and its first wrong step, with no word on why.
#pragma once

#include "audit/divergence.h"
#include "audit/observed.h"
#include "audit/roles.h"

namespace babyshark {

/// Empty if neither meals nor a wrong step were seen.
std::optional<Observed> describe_symptom(const TracedHunt& hunt, const Roles& roles,
                                         const std::optional<Divergence>& divergence);

}  // namespace babyshark
