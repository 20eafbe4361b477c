// Laying out text for a terminal, where Hangul is two columns wide and colour codes are none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace babyshark {

using Lines = std::vector<std::string>;

/// Someone else's bytes, made safe to show on one line: UTF-8, with control characters spelled out
/// and Hangul composed.
std::string clean(std::string_view bytes);

Lines split_lines(std::string_view text);

/// Each line with its line end, and without spaces before that.
std::string to_block(const Lines& lines, int indent = 0);

/// The colour code or the character that `text` starts with. Constraint: it is not empty.
std::string_view first_unit(std::string_view text);

int width_of(std::string_view text);
std::string pad_left(const std::string& text, int width);
std::string pad_right(const std::string& text, int width);

/// The start of `text` that fits in `width` columns.
std::string cut(std::string_view text, int width);

/// Breaks at spaces.
Lines wrap(std::string_view text, int width);

/// `alignment` has 'l' or 'r' for each column.
Lines table(const std::vector<Lines>& rows, std::string_view alignment);

/// Next to each other while they fit in `width` columns, and then below.
Lines side_by_side(const std::vector<Lines>& panels, int width);

}  // namespace babyshark
