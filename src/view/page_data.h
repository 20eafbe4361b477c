// What the page opens with, as JSON that is safe inside a <script> element. web/opening.js has the
// same fields as types.
#pragma once

#include "judge/report.h"
#include "view/messages.h"

namespace babyshark {

std::string page_json(Locale locale, const Board& board, const Mistakes& mistakes);
/// Until the report `is_whole`, the page gets only its verdict and its board.
std::string page_json(Locale locale, const Report& report, bool is_whole = true);

}  // namespace babyshark
