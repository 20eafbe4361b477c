// JSON that holds other people's text. docs/json.md has the fields.
#pragma once

#include "judge/report.h"
#include "view/voice.h"

namespace babyshark {

/// One line, with its end.
std::string report_json(const Voice& voice, const Report& report);

/// What the page opens with, safe inside a <script> element. `report` may be null.
std::string page_json(const Voice& voice, const Board& board, const Mistakes& mistakes,
                      const Report* report);

}  // namespace babyshark
