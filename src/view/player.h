// Plays an animation in the terminal. Tested in a real one by tests/command/test_player.py.
#pragma once

#include "view/animation.h"

namespace babyshark {

/// Keys come from the terminal itself, so the board may have come from a pipe. Without a terminal,
/// the frames are printed one after another.
void play(Console& console, const Animation& animation);

}  // namespace babyshark
