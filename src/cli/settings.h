// The language and the colour, which must be known before anything can be said.
#pragma once

#include <string>
#include <vector>

#include "view/console.h"

namespace babyshark {

Locale preferred_locale();

/// Starts from the locale and the terminal, then takes --lang and --color out of `words`.
void choose_language_and_colour(Console& console, std::vector<std::string>& words);

}  // namespace babyshark
