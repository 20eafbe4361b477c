// Reports on many programs, as one table.
#pragma once

#include "judge/report.h"
#include "view/voice.h"

namespace babyshark {

std::string show_table(const Voice& voice, const std::vector<Report>& reports);
std::string show_markdown(const Voice& voice, const std::vector<Report>& reports);

}  // namespace babyshark
