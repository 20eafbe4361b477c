// The judge's report on one program, put together.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/voice.h"

namespace babyshark {

/// All but the verdict.
Document compose_report(const Voice& voice, const Report& report);

/// For a terminal, with a command to look closer. `program` is how the reader can call us.
std::string show_report(const Voice& voice, const Report& report, const std::string& program);

/// For a page with web/report.css.
std::string report_html(Tongue tongue, const Report& report);

}  // namespace babyshark
