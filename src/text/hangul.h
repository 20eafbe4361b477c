// Hangul in names.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

/// Takes valid UTF-8.
bool starts_with_hangul(std::string_view text);

/// A name as the system gives it, as text. A Mac saves Hangul letter by letter, and this makes
/// syllables of them, as in Unicode's section 3.12.
std::string readable_name(std::string_view bytes);

}  // namespace babyshark
