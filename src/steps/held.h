// Takes apart the HELD of trace/events.h. Any text is safe.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace babyshark {

/// Those of a list, a set or a map, or the fields of an object. A last "..." gives way to copies of
/// the item before it, until there are `wanted`.
std::vector<std::string_view> items_in(std::string_view held, std::size_t wanted = 0);

/// {"row", "1"} for `row=1` or `row: 1`. The first is empty if the item has no key.
std::pair<std::string_view, std::string_view> key_and_value(std::string_view item);

/// At any depth, and within strings too.
std::vector<int> numbers_held(std::string_view held);

inline bool has_items(std::string_view held) {
  return held.ends_with(']') || held.ends_with('}') || held.ends_with(')');
}

}  // namespace babyshark
