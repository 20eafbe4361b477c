#include "view/text.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/encoding.h"
#include "text/hangul.h"

namespace babyshark {
namespace {

/// The length of the colour code or the character that `text` starts with.
std::size_t unit_length(std::string_view text) {
  if (text.starts_with('\x1B')) return std::min(text.find('m'), text.size() - 1) + 1;
  return first_character(text).size();
}

int unit_width(std::string_view unit) {
  if (unit.size() == 1 || unit.starts_with('\x1B')) return unit.size() == 1 ? 1 : 0;
  // fmt knows the widths, and shows them only by how it pads.
  return 2 - static_cast<int>(fmt::formatted_size("{:2}", unit) - unit.size());
}

int widest(const Lines& lines) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, width_of(line));
  return width;
}

}  // namespace

std::string clean(std::string_view bytes) {
  const std::string text = readable_name(bytes);
  std::string safe;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view unit = first_character(rest);
    const char32_t code = first_code_point(rest);
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (code == '\t') {
      safe += ' ';
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      safe += fmt::format("\\x{:02x}", unsigned{code});
    } else {
      safe += reorders ? fmt::format("\\u{:04x}", unsigned{code}) : std::string(unit);
    }
    rest.remove_prefix(unit.size());
  }
  return safe;
}

Lines split_lines(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string to_block(const Lines& lines, int indent) {
  std::string block;
  for (const std::string& line : lines) {
    const std::size_t length = line.find_last_not_of(' ') + 1;
    block.append(length > 0 ? indent : 0, ' ').append(line, 0, length) += '\n';
  }
  return block;
}

std::string_view first_unit(std::string_view text) { return text.substr(0, unit_length(text)); }

int width_of(std::string_view text) {
  int width = 0;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = unit_length(text);
    width += unit_width(text.substr(0, length));
  }
  return width;
}

std::string pad_left(const std::string& text, int width) {
  return std::string(std::max(0, width - width_of(text)), ' ') + text;
}

std::string pad_right(const std::string& text, int width) {
  return text + std::string(std::max(0, width - width_of(text)), ' ');
}

std::string cut(std::string_view text, int width) {
  std::string kept;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    const std::string_view unit = text.substr(0, length = unit_length(text));
    width -= unit_width(unit);
    if (width >= 0 || unit.starts_with('\x1B')) kept += unit;
  }
  return kept;
}

Lines wrap(std::string_view text, int width) {
  Lines lines = {""};
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' ', 1));
    text.remove_prefix(word.size());
    if (lines.back().empty() || width_of(lines.back()) + width_of(word) <= width) {
      lines.back() += word;
    } else {
      lines.emplace_back(word.substr(1));
    }
  }
  return lines;
}

Lines table(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<int> widths(alignment.size());
  for (const Lines& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  Lines lines;
  for (const Lines& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      line.append(i > 0 ? 2 : 0, ' ') +=
          (alignment[i] == 'l' ? pad_right : pad_left)(row[i], widths[i]);
    }
  }
  return lines;
}

Lines side_by_side(const std::vector<Lines>& panels, int width) {
  constexpr int gutter = 4;
  Lines lines;
  std::size_t top = 0;
  int left = 0;
  for (const Lines& panel : panels) {
    if (left > 0 && left + widest(panel) > width) {
      lines.emplace_back();
      top = lines.size();
      left = 0;
    }
    lines.resize(std::max(lines.size(), top + panel.size()));
    for (std::size_t i = 0; i < panel.size(); ++i)
      lines[top + i] = pad_right(lines[top + i], left) + panel[i];
    left += widest(panel) + gutter;
  }
  return lines;
}

}  // namespace babyshark
