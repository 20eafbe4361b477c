// Makes edits in the learner's own layout. Tested by tests/repair/patch_test.cpp.
#pragma once

#include "repair/edit.h"
#include "repair/fix.h"

namespace babyshark::repair {

/// Constraint: the edits do not clash.
Patch make_patch(const Code& code, const Edits& edits);

}  // namespace babyshark::repair
