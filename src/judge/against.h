// Finds which changes of another version the learner's program needs, by building it with some of
// them. Tested by tests/command/test_against.py.
#pragma once

#include "judge/check.h"
#include "judge/fixer.h"

namespace babyshark {

/// The finished report on the learner's program, with `against`, and with the needed changes as its
/// fix if they are found.
Report with_other_version(Report report, const OtherVersion& other, const Subject& subject,
                          const CheckInFull& check_in_full, const Progress& progress);

}  // namespace babyshark
