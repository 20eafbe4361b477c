// JSON that holds other people's text. docs/json.md has the fields.
#pragma once

#include "view/entry.h"
#include "view/voice.h"

namespace babyshark {

/// Each is one line, with its end.
std::string report_json(Tongue tongue, const Report& report, std::optional<Cell> asked = {});
std::string member_json(Tongue tongue, const Entry& entry);

}  // namespace babyshark
