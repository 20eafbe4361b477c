// The language and the colour, which must be known before anything can be said.
#pragma once

#include <string>
#include <vector>

#include "view/voice.h"

namespace babyshark {

Tongue locale_tongue();

/// Starts from the locale and the terminal, then takes --lang and --color out of `words`.
void choose_voice(Voice& voice, std::vector<std::string>& words);

}  // namespace babyshark
