#include "trace/parser.h"

#include <charconv>

#include "core/strings.h"

namespace babyshark {
namespace {

constexpr std::size_t longest_line = 4096, longest_snapshot = 32768;
constexpr std::size_t most_fields = 64;  // Of one object, one record or one list of operands.

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

int parse_site_id(std::string_view text) {
  const int id = parse_integer<int>(text).value_or(0);
  return id > 0 && id < most_sites ? id : 0;
}

std::optional<RawValue::Number> parse_stored_number(std::string_view text) {
  const std::optional<int> value = parse_integer<int>(take_until(text, ':'));
  if (!value) return std::nullopt;
  return RawValue::Number{*value, parse_integer<std::uint64_t>(text).value_or(0)};
}

RawValue parse_value(std::string_view text) {
  using Type = RawValue::Type;
  if (text.empty()) return {};
  if (text == "n") return {Type::none};
  if (text[0] == '"') return {.type = Type::text, .text = text.substr(1)};
  if (text[0] == '@') {
    const std::optional<std::uint64_t> id = parse_integer<std::uint64_t>(text.substr(1));
    return {.type = id ? Type::object : Type::other, .object = id.value_or(0)};
  }
  if (text[0] == '(' && text.ends_with(')')) {
    RawValue value = {Type::record};
    for (text = text.substr(1, text.size() - 2);
         !text.empty() && value.record.size() < most_fields;)
      value.record.push_back(
          parse_stored_number(take_until(text, ',')).value_or(RawValue::Number{}));
    return value;
  }
  const std::optional<RawValue::Number> number = parse_stored_number(text);
  return number ? RawValue{Type::number, *number} : RawValue{Type::other};
}

std::optional<TraceLine> parse_site(std::string_view text) {
  const int id = parse_site_id(take_until(text, ' '));
  const std::string_view kind = take_until(text, ' ');
  if (id == 0 || kind.size() != 1 || !has("krwplsinacotfexLj", kind)) return std::nullopt;
  Site site = {static_cast<SiteKind>(kind[0]),
               parse_integer<int>(take_until(text, ' ')).value_or(0)};
  for (int* const other : {&site.function, &site.loop, &site.guard})
    *other = parse_site_id(take_until(text, ' '));
  site.name = take_until(text, ' ');
  std::string_view operands = take_until(text, ' ');
  while (!operands.empty() && operands != "-" && site.operands.size() < most_fields)
    site.operands.push_back(parse_site_id(take_until(operands, ',')));
  site.text = text.substr(0, 240);
  return SiteLine{id, std::move(site)};
}

std::optional<TraceLine> parse_object(std::string_view text) {
  const std::optional<std::uint64_t> id = parse_integer<std::uint64_t>(take_until(text, ' '));
  if (!id) return std::nullopt;
  ObjectLine object = {*id, take_until(text, ' ')};
  while (!text.empty() && object.items.size() < most_fields)
    object.items.push_back(parse_value(take_until(text, ' ')));
  return object;
}

}  // namespace

RawValue parse_constant(std::string_view name) { return parse_value(name); }

std::optional<TraceLine> parse_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.empty() || line.size() > (line[0] == '=' ? longest_snapshot : longest_line))
    return std::nullopt;
  switch (line[0]) {
    case ':': return parse_site(line.substr(1));
    case '@': return parse_object(line.substr(1));
    case '=': return SnapshotLine{take_until(line, ' ').substr(1), take_until(line, ' '), line};
    case '~': return SkipLine{};
    case '#': return CapLine{};
    case '!': return FailureLine{line.substr(1)};
    default:
      const int site = parse_site_id(take_until(line, ' '));
      if (site == 0) return std::nullopt;
      return EventLine{site, line == ">", parse_value(line)};
  }
}

}  // namespace babyshark
