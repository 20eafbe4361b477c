#include "text/hangul.h"

#include "text/encoding.h"

namespace babyshark {

bool starts_with_hangul(std::string_view text) {
  return !text.empty() && first_code_point(text) >= U'가' && first_code_point(text) <= U'힣';
}

std::string readable_name(std::string_view bytes) {
  const std::string decoded = decode(bytes);
  std::string_view text = decoded;
  // The place of the next letter among the `count` from `first` on, or -1 if it is none of them.
  const auto take = [&](char32_t first, char32_t count) {
    if (text.empty() || first_code_point(text) - first >= count) return -1;
    const auto index = static_cast<int>(first_code_point(text) - first);
    text.remove_prefix(first_character(text).size());
    return index;
  };
  std::string composed;
  while (!text.empty()) {
    const std::string_view start = text;
    const int initial = take(0x1100, 19);
    const int vowel = initial >= 0 ? take(0x1161, 21) : -1;
    if (vowel >= 0) {
      append_code_point(composed, U'가' + (initial * 21 + vowel) * 28 + take(0x11A8, 27) + 1);
    } else {
      composed += first_character(start);
      text = start.substr(first_character(start).size());
    }
  }
  return composed;
}

}  // namespace babyshark
