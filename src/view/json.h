// JSON that holds other people's text. docs/json.md has the fields.
#pragma once

#include "view/entry.h"
#include "view/voice.h"

namespace babyshark {

/// Each is one line, with its end.
std::string report_json(Tongue tongue, const Report& report);
std::string member_json(Tongue tongue, const Entry& entry);

/// What the page opens with, safe inside a <script> element.
std::string page_json(Tongue tongue, const Board& board, const Mistakes& mistakes);
std::string page_json(Tongue tongue, const Report& report);

}  // namespace babyshark
