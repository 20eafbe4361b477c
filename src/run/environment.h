// The variables that a job starts with.
#pragma once

#include "run/job.h"

namespace babyshark {

/// In the sandbox, a short list. Without it, ours, less those that change what a right program
/// does. `folder` is for its temporary files.
Variables environment_for(const Job& job, const fs::path& folder);

/// The names of ours that programs need on this system, and the values that they get in any case.
/// Each system's folder has its own.
extern const std::vector<std::string> inherited_variables;
Variables fixed_variables();

/// Where a job in the sandbox finds the programs that were not given to it.
std::string system_search_path();

}  // namespace babyshark
