// A test that went the wrong way may be sound, and have been given a wrong value.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// What the test read is what the board should hold, and was not left by an earlier search.
MaybeBreach check_inputs(const Inquiry& in, EventId test);

/// A value that was read from the board is what that cell should hold.
MaybeBreach check_content(const Inquiry& in, EventId content);

/// The board comes from the input.
MaybeBreach check_source(const Inquiry& in);

/// No distance has come up to a number that stands for "no route".
MaybeBreach check_limits(const Inquiry& in);

}  // namespace babyshark
