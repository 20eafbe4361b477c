// What C++20's strings lack.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

inline constexpr auto npos = std::string_view::npos;

inline std::string as_text(std::string_view text) { return std::string(text); }
inline std::string as_text(std::integral auto number) { return std::to_string(number); }
inline std::string as_text(Cell cell) {
  return "(" + as_text(cell.row) + "," + as_text(cell.col) + ")";
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool is_any_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

/// Only ASCII is changed.
inline std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
  return text;
}

inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

/// Into at most `most` parts, of which there is always one.
inline std::vector<std::string> split(std::string_view text, char separator,
                                      std::size_t most = SIZE_MAX) {
  std::vector<std::string> parts;
  for (std::size_t at = 0;
       parts.size() + 1 < most && (at = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(at + 1)) {
    parts.emplace_back(text.substr(0, at));
  }
  parts.emplace_back(text);
  return parts;
}

/// Joined, they are the text again.
inline std::vector<std::string> lines_with_ends(std::string_view text) {
  std::vector<std::string> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size()))
    lines.emplace_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  return lines;
}

inline std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

/// The line that holds the byte `at`, without its end.
inline std::string line_around(std::string_view text, std::size_t at) {
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  return std::string(text.substr(start, text.find('\n', at) - start));
}

}  // namespace babyshark
