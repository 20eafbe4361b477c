// Hangul in UTF-8, where a syllable and each of its letters take three bytes.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

/// The character that `text` starts with, if it takes three bytes. Otherwise 0.
inline char32_t wide_character(std::string_view text) {
  if (text.size() < 3 || (text[0] & 0xF0) != 0xE0) return 0;
  return (text[0] & 0x0F) << 12 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
}

inline bool starts_with_hangul(std::string_view text) {
  return wide_character(text) >= U'가' && wide_character(text) <= U'힣';
}

/// A Mac saves a name letter by letter. This makes syllables of them, as in Unicode's section 3.12.
inline std::string compose_hangul(std::string_view text) {
  const auto take = [&](char32_t first, char32_t count) {
    const char32_t index = wide_character(text) - first;
    if (index < count) text.remove_prefix(3);
    return index < count ? static_cast<int>(index) : -1;
  };
  std::string composed;
  while (!text.empty()) {
    const std::string_view start = text;
    const int initial = take(0x1100, 19);
    const int vowel = initial >= 0 ? take(0x1161, 21) : -1;
    if (vowel < 0) {
      composed += start[0];
      text = start.substr(1);
      continue;
    }
    const int code = 0xAC00 + (initial * 21 + vowel) * 28 + take(0x11A8, 27) + 1;
    for (const int byte : {0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F), 0x80 | (code & 0x3F)})
      composed += static_cast<char>(byte);
  }
  return composed;
}

}  // namespace babyshark
