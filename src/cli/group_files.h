// Reads a group's folder, to find who is in it and what is to be judged.
#pragma once

#include "cli/commands.h"
#include "group/roster.h"

namespace babyshark {

/// Warns of the files that it skips. Throws `Refusal`.
std::vector<Member> find_members(Console& console, const fs::path& folder, const Walk& walk,
                                 const Options& options);

/// Every file that `find_members` or a check may read.
std::vector<fs::path> inputs_of_group(const fs::path& folder, const Walk& walk,
                                      const Options& options);

}  // namespace babyshark
