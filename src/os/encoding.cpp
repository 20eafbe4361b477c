#include "os/encoding.h"

#include <algorithm>
#include <optional>

#include "core/read/input.h"
#include "core/strings.h"

namespace babyshark::embedded {
/// A line for each pair of bytes from 81 41 to FE FE: see cp949.cmake.
extern const std::string_view cp949;
}  // namespace babyshark::embedded

namespace babyshark {
namespace {

/// The length of the character that `text` starts with, or 0 if it is not well-formed UTF-8.
std::size_t character_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xFF : 0; };
  const int lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  const int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < low || byte(1) > high) return 0;
  for (std::size_t i = 2; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

std::optional<std::string> from_cp949(std::string_view bytes) {
  static const std::vector<std::string> table = split(embedded::cp949, '\n');
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const int lead = bytes[i] & 0xFF;
    if (lead < 0x80) {
      text += bytes[i];
      continue;
    }
    const int trail = ++i < bytes.size() ? bytes[i] & 0xFF : 0;
    if (lead < 0x81 || lead > 0xFE || trail < 0x41 || trail > 0xFE) return std::nullopt;
    const std::string& entry = table[(lead - 0x81) * (0xFF - 0x41) + trail - 0x41];
    if ((entry[0] & 0x80) == 0) return std::nullopt;
    text += entry;
  }
  return text;
}

std::string from_utf16(std::string_view bytes) {
  reading::Input input([&](std::span<char> space) {
    const std::size_t count = bytes.copy(space.data(), space.size());
    bytes.remove_prefix(count);
    return count;
  });
  std::string text;
  for (std::string_view more; !(more = input.ahead(1)).empty(); input.skip(more.size()))
    text += more;
  return text;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  if (bytes.size() >= 4 && (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")))
    return to_utf8(from_utf16(bytes));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text;
  bool valid = true;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t length = character_length(rest);
    valid = valid && length > 0;
    text += length > 0 ? rest.substr(0, length) : "\xEF\xBF\xBD";
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return valid ? text : from_cp949(bytes).value_or(text);
}

}  // namespace babyshark
