// The members of a group who went wrong in the same way.
#pragma once

#include "judge/member_result.h"
#include "view/messages.h"
#include "view/text.h"

namespace babyshark {

/// For each cause that several have, the commonest first: who, what, and a board that shows it.
Lines tell_shared_causes(const Messages& messages, const std::vector<MemberResult>& results);

}  // namespace babyshark
