// A program's own run, as it was traced, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

/// Empty for WrongStep::none.
std::string_view name_of(WrongStep kind);

Lines tell_observed(const Messages& messages, const Observed& observed);

/// The table of meals, and the first wrong step if no cause is told.
void add_observed(Document& out, const Messages& messages, const Report& report,
                  const Observed& observed);

}  // namespace babyshark
