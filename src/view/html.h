// Text as HTML. Whatever the text holds stays text. web/report.css has the classes.
#pragma once

#include "view/styled_text.h"

namespace babyshark {

/// Safe as the content of an element, or of a quoted attribute if it has no style.
std::string to_html(const StyledText& text);

/// What stands between two backticks becomes <code>.
std::string prose_to_html(const StyledText& text);

/// For a <pre>. A browser's Hangul is not two columns wide unless it is told to be.
std::string figure_to_html(const StyledText& text);

}  // namespace babyshark
