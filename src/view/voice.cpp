#include "view/voice.h"

#include <algorithm>

#include "view/embedded.h"

namespace babyshark {
namespace {

struct Phrase {
  std::string_view key;
  std::string_view lines;  // Each is "  en TEXT" or "  ko TEXT".
};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

std::vector<Phrase> read_entries() {
  std::vector<Phrase> entries;
  for (std::string_view text = embedded::words; !text.empty();) {
    const std::string_view key = take_line(text);
    const std::string_view rest = text;
    while (text.starts_with("  ")) take_line(text);
    if (text.size() < rest.size())
      entries.push_back({key, rest.substr(0, rest.size() - text.size())});
  }
  return entries;
}

std::string phrase(std::string_view key, Tongue tongue) {
  static const std::vector<Phrase> entries = read_entries();
  const auto entry =
      std::find_if(entries.begin(), entries.end(), [&](const Phrase& e) { return e.key == key; });
  std::vector<std::string> lines;
  for (std::string_view text = entry != entries.end() ? entry->lines : ""; !text.empty();) {
    const std::string_view line = take_line(text);
    if (line.starts_with(tongue == Tongue::korean ? "  ko" : "  en"))
      lines.emplace_back(line.substr(std::min<std::size_t>(5, line.size())));
  }
  return join(lines, "\n");
}

}  // namespace

std::string Voice::fill(std::string_view key, std::span<const std::string> values) const {
  const std::string pattern = phrase(key, tongue);
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t index = pattern[at] == '{' ? pattern[at + 1] - '0' : values.size();
    if (index >= values.size()) {
      text += pattern[at];
      continue;
    }
    const std::size_t end = pattern.find('}', at);
    text += values[index];
    if (pattern[at + 2] == ' ')
      text += pattern.substr(at + 2, end - at - 2) + (values[index] == "1" ? "" : "s");
    at = end;
  }
  return text;
}

}  // namespace babyshark
