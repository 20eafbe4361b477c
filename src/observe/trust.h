// A role is found by guessing, so it is checked on the boards that the program gets right before
// anything is shown of it or concluded from it. Tested by tests/command/test_tracing.py.
#pragma once

#include "observe/traced_run.h"

namespace babyshark {

/// Whether it gave the right answer, and that answer is not 0.
bool is_right_with_meals(const TracedRun& run);

/// Its answer is right, and yet the meals that were read are not.
bool has_doubtful_meals(const TracedHunt& hunt);

/// One run may have doubtful meals, as a wrong order can give the right total by chance.
bool meals_fit(std::span<const TracedHunt> hunts);
/// These two hold if no right run contradicts what was read.
bool clocks_fit(std::span<const TracedHunt> hunts);
bool sizes_fit(std::span<const TracedHunt> hunts);
/// A search or two may stray on a right run, as from a list of fish. Most must not.
bool searches_fit(std::span<const TracedHunt> hunts);

/// A wrong size changes nothing on most boards, so right runs cannot tell it from a misread one. It
/// is believed where it would lead to another meal or another trip, and the run does go wrong.
bool size_explains_failure(const TracedHunt& hunt);

/// Past the biggest fish, one size is as good as another.
bool is_wrong_size(std::optional<int> seen, int right);

}  // namespace babyshark
