// Text as Korean Windows saves it.
#pragma once

#include <string>
#include <string_view>

namespace babyshark {

/// Always valid UTF-8, with no byte-order mark. `bytes` may be UTF-8, CP949, or UTF-16 with a mark.
/// What is none of these is read as UTF-8, with U+FFFD for each stray byte.
std::string to_utf8(std::string_view bytes);

}  // namespace babyshark
