// The mistakes that were named, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

/// The title of the mistake, its id, and how sure that is.
StyledText tell_name(const Messages& messages, const NamedMistake& named);

/// Whether tracing told the learner more than the failing boards can.
inline bool has_wrong_step(const Report& report) {
  return report.cause || (report.observed && report.observed->kind != WrongStep::none);
}

/// One that fits the code, where its line was found.
std::string tell_hint(const Messages& messages, const NamedMistake& named);

/// Constraint: it has one.
std::string tell_habit(const Messages& messages, const Diagnosis& diagnosis);

/// Whether add_diagnosis() will draw the right meal order on the failing board.
bool shows_order(const Report& report, const Diagnosis& diagnosis, const Board& failing);

void add_diagnosis(Document& out, const Messages& messages, const Report& report,
                   const Diagnosis& diagnosis, const JudgedRun& failure);

}  // namespace babyshark
