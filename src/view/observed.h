// A program's own run, as it was watched, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/voice.h"

namespace babyshark {

/// Empty for Kind::none.
std::string_view name_of(Observed::Kind kind);

/// The remarks alone, without their lines of source.
Lines tell_observed(const Voice& voice, const Observed& observed);

/// The table of meals, each remark with its line quoted, and the search beside the true one.
void add_observed(Document& out, const Voice& voice, const Report& report,
                  const Observed& observed);

/// The seen meals as a hunt that can be played. The routes were not seen: each is a shortest one.
Record as_record(const Observed& observed);

}  // namespace babyshark
