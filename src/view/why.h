// What a program did with one cell, beside what the rules say of it.
#pragma once

#include "steps/cell_history.h"
#include "view/document.h"
#include "view/messages.h"

namespace babyshark {

Lines tell_program(const Messages& messages, const CellInSearch& entry);
std::string tell_rules(const Messages& messages, Cell cell, const CellInSearch& entry);

Document compose_history(const Messages& messages, const CellHistory& history);

}  // namespace babyshark
