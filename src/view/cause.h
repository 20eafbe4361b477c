// The line to change, in words.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

/// One sentence on what is wrong.
std::string tell_cause(const Messages& messages, const Cause& cause);

/// What to write in its place, and where.
std::string tell_fix(const Messages& messages, const Cause& cause);

/// What was seen, and on which board if that is not the one in the report.
std::string tell_evidence(const Messages& messages, const Report& report, const Cause& cause);

/// As JSON has it.
std::string_view name_of(Certainty certainty);

/// What running the program with the fix showed.
std::string tell_test(const Messages& messages, const Fix& fix);

/// How sure we are of it, and why.
std::string tell_certainty(const Messages& messages, const Report& report, const Cause& cause);

/// As in "main.py:15", or for a notebook, with its cell.
std::string tell_place(const Messages& messages, const Report& report, int line);

/// For the margin of a listing: "15", or for a notebook, as in "3:15".
std::string line_label(std::span<const NotebookCell> cells, int line);

/// A line of the source, with its number before it.
StyledText quote_line(const Report& report, int line);

/// The place and the summary, the line itself, the evidence, a hint, how sure we are, and the other
/// faults or suspects.
void add_cause(Document& out, const Messages& messages, const Report& report, const Cause& cause);

}  // namespace babyshark
