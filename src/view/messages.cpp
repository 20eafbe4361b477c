#include "view/messages.h"

#include <algorithm>
#include <cstdlib>

#include "view/embedded.h"

namespace babyshark {
namespace {

struct Entry {
  std::string_view key;
  std::string_view lines;  // Each is "  en TEXT" or "  ko TEXT".
};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

std::vector<Entry> read_entries() {
  std::vector<Entry> entries;
  for (std::string_view text = embedded::messages; !text.empty();) {
    const std::string_view key = take_line(text);
    const std::string_view rest = text;
    while (text.starts_with("  ")) take_line(text);
    if (text.size() < rest.size())
      entries.push_back({key, rest.substr(0, rest.size() - text.size())});
  }
  return entries;
}

const Entry* find_entry(std::string_view key) {
  static const std::vector<Entry> entries = read_entries();
  const auto entry =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.key == key; });
  return entry != entries.end() ? &*entry : nullptr;
}

std::string text_of(const Entry& entry, Locale locale) {
  std::vector<std::string> lines;
  for (std::string_view text = entry.lines; !text.empty();) {
    const std::string_view line = take_line(text);
    if (line.starts_with(locale == Locale::korean ? "  ko" : "  en"))
      lines.emplace_back(line.substr(std::min<std::size_t>(5, line.size())));
  }
  return join(lines, "\n");
}

}  // namespace

bool Messages::exists(std::string_view key) { return find_entry(key) != nullptr; }

std::string Messages::fill(std::string_view key, std::span<const std::string> values) const {
  const Entry* const entry = find_entry(key);
  if (entry == nullptr) return "[missing message: " + std::string(key) + "]";
  const std::string pattern = text_of(*entry, locale);
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t index = pattern[at] == '{' ? pattern[at + 1] - '0' : values.size();
    if (index >= values.size()) {
      text += pattern[at];
      continue;
    }
    const std::size_t end = pattern.find('}', at);
    const bool is_line = !cells.empty() && has(lower_case(text_of(*entry, Locale::english)),
                                               "line " + pattern.substr(at, 3));
    const CellPlace place = place_in(cells, is_line ? std::atoi(values[index].c_str()) : 0);
    text += is_line ? about({}).say("notebook.line", place.cell, place.line) : values[index];
    if (pattern[at + 2] == ' ')  // As in {0 meal}.
      text += pattern.substr(at + 2, end - at - 2) + (values[index] == "1" ? "" : "s");
    at = end;
  }
  return text;
}

}  // namespace babyshark
