// A hunt, explained in text.
#pragma once

#include "mistakes/mistakes.h"
#include "view/text.h"
#include "view/voice.h"

namespace babyshark {

/// Past this, a row of the board no longer fits a wide terminal.
inline constexpr int max_drawn_size = 40;

/// Up to here, a grid of the meal order leaves a report on one screen.
inline constexpr int max_gridded_size = 8;

/// No line of ours is wider, on a board of the original size.
inline constexpr int page_width = 100;

/// The board, the meal order, a table of meals, and why it ends.
std::string explain_hunt(const Voice& voice, const Record& record);

/// Why that fish. Constraint: 1 <= meal <= record.count().
std::string explain_meal(const Voice& voice, const Record& record, int meal);

/// The right hunt beside the one that `mistakes` give, with the meals around where they part.
std::string explain_mistakes(const Voice& voice, const Record& right, const Mistakes& mistakes);

/// Both meal orders, starred where they part, after `before`. `label` names the wrong hunt.
Lines draw_both_orders(const Voice& voice, const Record& right, const Attempt& wrong,
                       const std::string& label, std::vector<Lines> before = {});

/// Both lists of meals, from a little before they part, in at most `rows` rows.
Lines list_both_meals(const Voice& voice, const Record& right, const Attempt& wrong,
                      const std::string& label, int rows);

}  // namespace babyshark
