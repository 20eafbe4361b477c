#include "steps/held.h"

#include <cctype>
#include <charconv>

#include "core/strings.h"

namespace babyshark {
namespace {

/// The first of those characters that is in no brackets and no string, or the text's length.
std::size_t find_outermost(std::string_view text, std::string_view wanted) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      at += c == '\\' ? 1 : 0;
      if (c == quote) quote = 0;
    } else if (depth == 0 && wanted.find(c) != npos) {
      return at;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else {
      depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
    }
  }
  return text.size();
}

}  // namespace

std::vector<std::string_view> items_in(std::string_view held, std::size_t wanted) {
  std::vector<std::string_view> items;
  const std::size_t start = held.find_first_of("([{");
  if (!has_items(held) || start == npos) return items;
  for (held = held.substr(start + 1, held.size() - start - 2); !held.empty();) {
    const std::size_t end = find_outermost(held, ",");
    items.push_back(held.substr(0, end));
    held.remove_prefix(std::min(end + 2, held.size()));
  }
  if (items.size() > 1 && items.back() == "...") {
    items.pop_back();
    items.resize(std::max(items.size(), wanted), items.back());
  }
  return items;
}

std::pair<std::string_view, std::string_view> key_and_value(std::string_view item) {
  const std::size_t sign = find_outermost(item, ":=");
  if (sign == item.size()) return {"", item};
  return {item.substr(0, sign), trimmed(item.substr(sign + 1))};
}

std::vector<int> numbers_held(std::string_view held) {
  std::vector<int> numbers;
  const char* const end = held.data() + held.size();
  for (const char* at = held.data(); at < end;) {
    int number = 0;
    const auto [stop, error] = std::from_chars(at, end, number);
    if (error == std::errc()) numbers.push_back(number);
    // The 1 of `x1` is no number.
    const bool is_name = std::isalpha(*at & 0xFF) != 0;
    at = std::max(stop, at + 1);
    while (is_name && at < end && std::isalnum(*at & 0xFF) != 0) ++at;
  }
  return numbers;
}

}  // namespace babyshark
