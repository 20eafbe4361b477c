// The judge's report on one program, put together.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

/// All but the verdict.
Document compose_report(const Messages& messages, const Report& report);

/// For a page that draws the board: a few lines to stand beside it, and all the rest.
Document compose_lead(const Messages& messages, const Report& report);
Document compose_details(const Messages& messages, const Report& report);

/// The verdict and the board, while the cause is still being looked for.
StyledText show_verdict(const Messages& messages, const Report& report);

/// Just the lines of that, for a report that awaits the limit.
StyledText show_suspicion(const Messages& messages, const Report& report);

/// Whether a board that the program failed on before is now "fixed", or "still fails".
StyledText tell_recheck(const Messages& messages, const JudgedRun& run);

/// For a terminal, with a command to look closer. `program` is how the reader can call us.
StyledText show_report(const Messages& messages, const Report& report, const std::string& program,
                       bool shows_fix);

}  // namespace babyshark
