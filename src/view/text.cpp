#include "view/text.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/encoding.h"
#include "text/hangul.h"

namespace babyshark {
namespace {

int character_width(std::string_view character) {
  if (character.size() == 1) return 1;
  // fmt knows the widths, and shows them only by how it pads.
  return 2 - static_cast<int>(fmt::formatted_size("{:2}", character) - character.size());
}

std::string spaces(int count) { return std::string(std::max(0, count), ' '); }

int widest(const StyledLines& lines) {
  int width = 0;
  for (const StyledText& line : lines) width = std::max(width, width_of(line));
  return width;
}

/// The bytes from `begin` up to `end` of its plain text, with their styles.
StyledText slice(const StyledText& text, std::size_t begin, std::size_t end) {
  StyledText part;
  std::size_t at = 0;
  for (const StyledText::Span& span : text.spans()) {
    const std::size_t from = std::max(begin, at), to = std::min(end, at + span.text.size());
    if (from < to) part.append({span.text.substr(from - at, to - from), span.styles});
    at += span.text.size();
  }
  return part;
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

StyledLines lines_of(const StyledText& text) {
  StyledLines lines;
  std::size_t at = 0;
  for (const std::string& line : split_lines(text.plain())) {
    lines.push_back(slice(text, at, at + line.size()));
    at += line.size() + 1;
  }
  return lines;
}

StyledText to_block(const StyledLines& lines, int indent) {
  StyledText block;
  for (const StyledText& line : lines) {
    const std::size_t length = line.plain().find_last_not_of(' ') + 1;
    if (length > 0) block += spaces(indent) + slice(line, 0, length);
    block += "\n";
  }
  return block;
}

int width_of(const StyledText& text) {
  int width = 0;
  for (const StyledText::Span& span : text.spans()) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view character = first_character(rest);
      width += character_width(character);
      rest.remove_prefix(character.size());
    }
  }
  return width;
}

StyledText pad_left(const StyledText& text, int width) {
  return spaces(width - width_of(text)) + text;
}

StyledText pad_right(const StyledText& text, int width) {
  return text + spaces(width - width_of(text));
}

StyledText cut(const StyledText& text, int width) {
  const std::string plain = text.plain();
  std::size_t end = 0;
  while (end < plain.size()) {
    const std::string_view character = first_character(std::string_view(plain).substr(end));
    width -= character_width(character);
    if (width < 0) break;
    end += character.size();
  }
  return slice(text, 0, end);
}

StyledLines wrap(const StyledText& text, int width) {
  const std::string plain = text.plain();
  StyledLines lines;
  std::size_t line_start = 0;
  int line_width = 0;
  // Each word is taken with the space before it.
  for (std::size_t at = 0, end = 0; at < plain.size(); at = end) {
    end = std::min(plain.find(' ', at + 1), plain.size());
    const int word_width = width_of(plain.substr(at, end - at));
    if (line_width > 0 && line_width + word_width > width) {
      lines.push_back(slice(text, line_start, at));
      line_start = at + 1;
      line_width = word_width - 1;
    } else {
      line_width += word_width;
    }
  }
  lines.push_back(slice(text, line_start, plain.size()));
  return lines;
}

StyledLines table(const std::vector<Row>& rows, std::string_view alignment) {
  std::vector<int> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  StyledLines lines;
  for (const Row& row : rows) {
    StyledText& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i > 0) line += "  ";
      line += (alignment[i] == 'l' ? pad_right : pad_left)(row[i], widths[i]);
    }
  }
  return lines;
}

StyledLines side_by_side(const std::vector<StyledLines>& panels, int width) {
  constexpr int gutter = 4;
  StyledLines lines;
  std::size_t top = 0;
  int left = 0;
  for (const StyledLines& panel : panels) {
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
