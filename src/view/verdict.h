// A verdict, and the judge's notes and figures, in words.
#pragma once

#include "judge/report.h"
#include "view/messages.h"
#include "view/styled_text.h"

namespace babyshark {

std::string_view name_of(Verdict verdict);
StyledText tell_verdict(const Messages& messages, Verdict verdict);
/// Or that it was not judged.
StyledText tell_verdict(const Messages& messages, const Report& report);

/// What its runs showed, in one sentence. Constraint: it was run.
std::string tell_result(const Messages& messages, const Report& report);

/// A board of up to this size fits in a sentence.
inline constexpr int largest_spelt_size = 7;

/// Its rows, or else its size.
std::string tell_board(const Board& board);

/// What a run gave in place of the answer, in a word or two.
std::string tell_got(const Messages& messages, const JudgedRun& run);

/// What the sandbox did not confine: some of "writes", "reads" and "network".
std::vector<std::string_view> gaps_in(const Confinement& confinement);
/// Empty if the sandbox was whole, or was not wanted.
std::string tell_gaps(const Messages& messages, const Confinement& confinement);

/// In the compiler's own words.
std::string tell_cause(const CompileError& error);

std::string tell_note(const Messages& messages, const Note& note);
std::string tell_time(const Messages& messages, Seconds time);
std::string tell_memory(std::int64_t kilobytes);

}  // namespace babyshark
