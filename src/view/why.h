// What a program did with one cell, beside what the rules say of it.
#pragma once

#include "judge/report.h"
#include "view/document.h"
#include "view/voice.h"

namespace babyshark {

struct CellAnswer {
  int search, meal;  // Both from 1. The meal is the one that the search looks for.
  Lines program;
  std::string rules;
};

/// One for each search, up to the first wrong meal. None if no cell is asked about, or if the run
/// was not traced.
std::vector<CellAnswer> answers_about(const Voice& voice, const Report& report,
                                      std::optional<Cell> cell);

Document compose_answers(const Voice& voice, const Report& report, Cell cell);

}  // namespace babyshark
