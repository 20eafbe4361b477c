// A program's own run, as it was traced, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/voice.h"

namespace babyshark {

/// Empty for Kind::none.
std::string_view name_of(Observed::Kind kind);

Lines tell_observed(const Voice& voice, const Observed& observed);

/// The table of meals, and the first wrong step if no cause is told.
void add_observed(Document& out, const Voice& voice, const Report& report,
                  const Observed& observed);

/// The seen meals as a hunt that can be played. The routes were not seen: each is a shortest one.
Record as_record(const Observed& observed);

}  // namespace babyshark
