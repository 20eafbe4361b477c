// The judge's report on one program, put together.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/voice.h"

namespace babyshark {

/// All but the verdict.
Document compose_report(const Voice& voice, const Report& report);

/// For a page that draws the board: a few lines to stand beside it, and all the rest.
Document compose_lead(const Voice& voice, const Report& report);
Document compose_details(const Voice& voice, const Report& report);

/// The verdict and the board, while the cause is still being looked for.
std::string show_verdict(const Voice& voice, const Report& report);

/// Whether a board that the program failed on before is now "fixed", or "still fails".
std::string tell_recheck(const Voice& voice, const Observation& run);

/// For a terminal, with a command to look closer. `program` is how the reader can call us.
std::string show_report(const Voice& voice, const Report& report, const std::string& program);

}  // namespace babyshark
