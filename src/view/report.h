// The judge's report on one program, in words.
#pragma once

#include "judge/report.h"
#include "view/text.h"
#include "view/voice.h"

namespace babyshark {

std::string_view name_of(Verdict verdict);
std::string tell_verdict(const Voice& voice, Verdict verdict);
std::string tell_note(const Voice& voice, const Note& note);
std::string tell_time(const Voice& voice, Seconds time);
std::string tell_memory(std::int64_t kilobytes);

/// Wrapped to the width of a report.
std::string paragraph(const std::string& text, int indent = 0);

/// What went wrong and why, in sentences alone.
Lines summarize(const Voice& voice, const Report& report);

/// The whole report, with its boards. `program` is how the reader can call us.
std::string show_report(const Voice& voice, const Report& report, const std::string& program);

}  // namespace babyshark
