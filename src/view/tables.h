// Rows of clean text, for other programs to show. Whatever a cell holds stays text there.
#pragma once

#include "view/text.h"

namespace babyshark {

/// No emphasis, link, tag, mention or new cell.
std::string escape_markdown(std::string_view text);

/// Likewise, but what stands between backticks is code.
std::string prose_to_markdown(std::string_view text);

/// As a block of code. Constraint: it ends with a line end.
std::string figure_to_markdown(const std::string& text);

/// The first row is the head. `alignment` is as for table().
std::string to_markdown(const std::vector<Row>& rows, std::string_view alignment);

/// As Excel needs it: with a byte-order mark, and with no cell that it would work out as a
/// formula, a number or a date.
std::string to_csv(const std::vector<Row>& rows);

/// A workflow command of GitHub Actions, which marks a line of a pull request. `line` may be 0.
std::string to_annotation(std::string_view level, const std::string& file, int line,
                          const std::string& title, const std::string& message);

}  // namespace babyshark
