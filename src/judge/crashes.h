// The cause of a run that ends badly, going by what its language's own tools say.
#pragma once

#include "judge/report.h"
#include "observe/traced_run.h"

namespace babyshark {

/// `finding` is a sanitizer's. The lines of `traced`, which is of the same crash, are the other
/// suspects. Empty if nothing points to a line.
std::optional<Cause> crash_cause(const BuildResult& built, const JudgedRun& seen,
                                 const std::optional<Finding>& finding,
                                 const std::optional<Cause>& traced);

/// Where its error output names no line: that of the call which its trace ends in, if any.
JudgedRun with_crash_line(JudgedRun seen, const TracedRun& traced);

}  // namespace babyshark
