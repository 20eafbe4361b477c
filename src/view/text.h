// Laying out text in columns, where Hangul is two columns wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "view/styled_text.h"

namespace babyshark {

using Lines = std::vector<std::string>;

/// The cells of one row of a table.
using Row = std::vector<StyledText>;

/// Someone else's bytes, made safe to show on one line: UTF-8, with control characters spelled out
/// and Hangul composed.
std::string clean(std::string_view bytes);

Lines split_lines(std::string_view text);
StyledLines lines_of(const StyledText& text);

/// Each line with its line end, and without spaces before that.
StyledText to_block(const StyledLines& lines, int indent = 0);

int width_of(const StyledText& text);
StyledText pad_left(const StyledText& text, int width);
StyledText pad_right(const StyledText& text, int width);

/// The start of `text` that fits in `width` columns.
StyledText cut(const StyledText& text, int width);

/// Breaks at spaces.
StyledLines wrap(const StyledText& text, int width);

/// `alignment` has 'l' or 'r' for each column.
StyledLines table(const std::vector<Row>& rows, std::string_view alignment);

/// Next to each other while they fit in `width` columns, and then below.
StyledLines side_by_side(const std::vector<StyledLines>& panels, int width);

}  // namespace babyshark
