// From bytes to text, which is always valid UTF-8. Tested by tests/text_test.cpp.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

/// Reads UTF-8, or CP949 as Korean Windows writes it if most of what is not ASCII is not UTF-8. A
/// byte that fits neither becomes U+FFFD, and costs no other character.
std::string decode(std::string_view bytes);

/// Likewise, but a byte-order mark is dropped, and may announce UTF-16.
std::string decode_file(std::string_view bytes);

bool is_utf16(std::string_view bytes);

/// `text` as it would stand in a file of those bytes. Constraint: they are not UTF-16.
std::string encode_like(std::string_view bytes, std::string_view text);

/// At most `size` bytes, ending with a whole character.
std::string_view first_bytes(std::string_view text, std::size_t size);

/// At most `kept` bytes of each end, in whole characters, with a line of dots between them.
std::string without_middle(std::string_view text, std::size_t kept);

/// Both take valid UTF-8 that is not empty.
std::string_view first_character(std::string_view text);
char32_t first_code_point(std::string_view text);

void append_code_point(std::string& text, char32_t code);

}  // namespace babyshark
