// The sentences that tell a hunt. The terminal and the page both use them.
#pragma once

#include "core/record.h"
#include "mistakes/mistakes.h"
#include "view/voice.h"

namespace babyshark {

std::string_view name_of(Ending ending);
std::string_view name_of(Outcome::Kind kind);

/// The first dozen, and how many more.
std::string list_cells(const Voice& voice, const std::vector<Cell>& cells);

/// "10", or "never stops".
std::string tell_outcome(const Voice& voice, Outcome outcome);

/// The rule that picks the next fish. Constraint: there is one.
std::string tell_choice(const Voice& voice, const Survey& seen);

/// What the rules say of one cell, before the next meal.
std::string tell_cell(const Voice& voice, const Moment& moment, Cell cell);

/// Why the hunt stopped.
std::string tell_ending(const Voice& voice, const Record& record);

/// What a program with this mistake does.
std::string tell_mistake(const Voice& voice, const Mistake& mistake);

/// What happens where the two hunts first differ.
std::string tell_parting(const Voice& voice, const Record& right, const Attempt& wrong);

/// How these mistakes show, if none of them changes the hunt. Otherwise empty.
std::string tell_symptoms(const Voice& voice, const Mistakes& set);

}  // namespace babyshark
