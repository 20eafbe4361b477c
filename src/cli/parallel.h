// Checks many files at once. Compiling and shrinking keep only one core busy, so each core takes
// whole programs.
#pragma once

#include "cli/judging.h"

namespace babyshark {

/// `started` is told how many checks have begun, from any thread but one at a time.
std::vector<Report> check_in_parallel(const std::vector<fs::path>& files, const CheckPlan& plan,
                                      int cores, const std::function<void(std::size_t)>& started);

}  // namespace babyshark
