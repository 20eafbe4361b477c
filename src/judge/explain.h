// From a verdict to why, with the program as it is. Looking for a fix comes after this.
#pragma once

#include "judge/check.h"
#include "judge/tracer.h"

namespace babyshark {

struct Findings {
  /// Explaining may come upon a simpler failure, or prove the program unstable.
  Judgement judgement;
  Explanation explanation;
};

Findings explain(Trial& trial, Tracer& tracer, const Plan& plan, const Setting& setting,
                 Judgement judgement);

/// Of a run that seems not to end, going by its own trace alone.
Explanation explain_briefly(Tracer& tracer, const Setting& setting, const JudgedRun& brief);

}  // namespace babyshark
