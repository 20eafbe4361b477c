// What the program ate, against the fish that the rules choose.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// What it ate is food.
MaybeBreach check_food(const Inquiry& in, const TracedMeal& meal);

/// There is a route to what it ate.
MaybeBreach check_reach(const Inquiry& in, const TracedMeal& meal);

/// It ate another fish than the expected one. Constraint, for both: there is one, and what it ate
/// is food that it could reach.
Breach wrong_choice(const Inquiry& in, const TracedMeal& meal);
Note compare_with_expected(const Inquiry& in, const TracedMeal& meal);

/// It ended the hunt. Constraint: there was food.
Breach early_stop(const Inquiry& in);

}  // namespace babyshark
