// JSON that holds other people's text. docs/json.md has the fields.
#pragma once

#include "judge/member_result.h"
#include "steps/cell_history.h"
#include "view/messages.h"

namespace babyshark {

/// Each is one line, with its end.
std::string report_json(Locale locale, const Report& report,
                        const std::optional<CellHistory>& history = {});
std::string member_json(Locale locale, const MemberResult& result);

}  // namespace babyshark
