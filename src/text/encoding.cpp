#include "text/encoding.h"

#include <algorithm>

#include <utf8/unchecked.h>

#include "core/strings.h"

namespace babyshark::embedded {
/// A line for each pair of bytes from 81 41 to FE FE: see cp949.cmake.
extern const std::string_view cp949;
}  // namespace babyshark::embedded

namespace babyshark {
namespace {

constexpr char32_t replacement = 0xFFFD;

std::string repaired(std::string_view bytes) {
  std::string text;
  utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

bool is_mostly_replaced(std::string_view text) {
  std::u32string codes;
  utf8::unchecked::utf8to32(text.begin(), text.end(), std::back_inserter(codes));
  std::erase_if(codes, [](char32_t code) { return code < 0x80; });
  return 2 * std::count(codes.begin(), codes.end(), replacement) > std::ssize(codes);
}

/// Empty if CP949 has no character of these two bytes.
std::string_view cp949_character(unsigned char lead, unsigned char trail) {
  static const std::vector<std::string> table = split(embedded::cp949, '\n');
  if (lead < 0x81 || lead > 0xFE || trail < 0x41 || trail > 0xFE) return "";
  const std::string_view entry = table[(lead - 0x81) * (0xFF - 0x41) + trail - 0x41];
  return !entry.empty() && first_code_point(entry) >= 0x80 ? entry : "";
}

std::string from_cp949(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const unsigned char lead = bytes[i];
    const std::string_view pair = cp949_character(lead, i + 1 < bytes.size() ? bytes[i + 1] : 0);
    if (pair.empty()) {
      append_code_point(text, lead < 0x80 ? lead : replacement);
    } else {
      text += pair;
      ++i;
    }
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const int first = bytes[i] & 0xFF, second = bytes[i + 1] & 0xFF;
    units += static_cast<char16_t>(is_big_endian ? first << 8 | second : second << 8 | first);
  }
  // The library would read past half a pair at the end.
  while (!units.empty() && utf8::internal::is_lead_surrogate(units.back())) units.pop_back();
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return repaired(text);
}

/// The start of the character that the byte `at` is in.
std::size_t boundary_at(std::string_view text, std::size_t at) {
  for (int steps = 0; steps < 3 && at > 0 && at < text.size() && utf8::internal::is_trail(text[at]);
       ++steps)
    --at;
  return std::min(at, text.size());
}

}  // namespace

std::string decode(std::string_view bytes) {
  if (utf8::is_valid(bytes.begin(), bytes.end())) return std::string(bytes);
  const std::string text = repaired(bytes);
  return is_mostly_replaced(text) ? from_cp949(bytes) : text;
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string encode_like(std::string_view bytes, std::string_view text) {
  if (decode_file(bytes) != from_cp949(bytes)) return std::string(text);
  // Whatever an edit writes is ASCII, or is copied from elsewhere in the file.
  std::string encoded;
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    std::string_view written = first_character(text);
    for (std::size_t i = 0; i + 1 < bytes.size() && written.size() > 1; ++i) {
      if (cp949_character(bytes[i], bytes[i + 1]) != written) continue;
      written = bytes.substr(i, 2);
      break;
    }
    encoded += written;
  }
  return encoded;
}

std::string decode_file(std::string_view bytes) {
  if (is_utf16(bytes)) return from_utf16(bytes.substr(2), bytes[0] == '\xFE');
  return bytes.starts_with("\uFEFF") ? repaired(bytes.substr(3)) : decode(bytes);
}

std::string_view first_bytes(std::string_view text, std::size_t size) {
  return text.substr(0, boundary_at(text, size));
}

std::string without_middle(std::string_view text, std::size_t kept) {
  if (text.size() <= 2 * kept) return std::string(text);
  return std::string(first_bytes(text, kept))
      .append("\n...\n")
      .append(text.substr(boundary_at(text, text.size() - kept + 3)));
}

std::string_view first_character(std::string_view text) {
  const std::ptrdiff_t size = utf8::internal::sequence_length(text.begin());
  return text.substr(0, std::max<std::ptrdiff_t>(size, 1));
}

char32_t first_code_point(std::string_view text) {
  return utf8::unchecked::peek_next(text.begin());
}

void append_code_point(std::string& text, char32_t code) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

}  // namespace babyshark
