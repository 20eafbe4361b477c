// The sentences that tell a hunt. The terminal and the page both use them.
#pragma once

#include "mistakes/comparison.h"
#include "view/messages.h"

namespace babyshark {

std::string_view name_of(Ending ending);
std::string_view name_of(Outcome::Kind kind);

/// The first dozen, and how many more.
std::string list_cells(const Messages& messages, const std::vector<Cell>& cells);

/// "10", or "never stops".
std::string tell_outcome(const Messages& messages, Outcome outcome);

/// The rule that picks the next fish. Constraint: there is one.
std::string tell_choice(const Messages& messages, const Survey& seen);

/// What the rules say of one cell, before the next meal.
std::string tell_cell(const Messages& messages, const Moment& moment, const Survey& seen,
                      Cell cell);

/// Why the hunt stopped.
std::string tell_ending(const Messages& messages, const Record& record);

/// Its title, and then its id.
std::string tell_title(const Messages& messages, const Mistake& mistake);

/// What a program with this mistake does.
std::string tell_mistake(const Messages& messages, const Mistake& mistake);

/// What happens where the two hunts first differ.
std::string tell_divergence(const Messages& messages, const Comparison& comparison);

/// How these mistakes show, if none of them changes the hunt. Otherwise empty.
std::string tell_symptoms(const Messages& messages, const Mistakes& set);

}  // namespace babyshark
