// A hunt, explained in text.
#pragma once

#include "mistakes/comparison.h"
#include "view/messages.h"
#include "view/text.h"

namespace babyshark {

/// Past this, a row of the board no longer fits a wide terminal.
inline constexpr int max_drawn_size = 40;

/// Up to here, a grid of the meal order leaves a report on one screen.
inline constexpr int max_gridded_size = 8;

/// No line of ours is wider, on a board of the original size.
inline constexpr int page_width = 100;

/// The board, the meal order, a table of meals, and why it ends.
StyledText explain_hunt(const Messages& messages, const Record& record);

/// Why that fish. `seen` is the survey before it. Constraint: 1 <= meal <= record.count().
StyledText explain_meal(const Messages& messages, const Record& record, int meal,
                        const Survey& seen);

/// The right hunt beside the one that `mistakes` give, with the meals around where they first
/// differ.
StyledText explain_mistakes(const Messages& messages, const Comparison& comparison,
                            const Mistakes& mistakes);

/// Both meal orders, starred where they first differ, after `before`. `label` names the wrong hunt.
StyledLines draw_both_orders(const Messages& messages, const Comparison& comparison,
                             const std::string& label, std::vector<StyledLines> before = {});

/// Both lists of meals, from a little before they differ, in at most `rows` rows.
StyledLines list_both_meals(const Messages& messages, const Comparison& comparison,
                            const std::string& label, int rows);

}  // namespace babyshark
