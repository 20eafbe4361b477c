#include "trace/trace.h"

#include <algorithm>
#include <charconv>
#include <functional>

namespace babyshark {

void Trace::send_pulse() const {
  if (pulse) pulse();
}

std::optional<int> Trace::number(EventId id) const {
  const Value value = events[id].value;
  if (value.type == Value::Type::number) return value.id;
  if (value.type != Value::Type::text) return std::nullopt;
  const std::string& text = texts[value.id];
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  // A line's last word may still have its line end.
  const bool is_whole =
      std::all_of(stop, text.data() + text.size(), [](char c) { return c == '?'; });
  return error == std::errc() && is_whole ? std::optional(number) : std::nullopt;
}

EventId Trace::enclosing(EventId id, SiteKind kind) const {
  do id = events[id].scope;
  while (id != 0 && !is(id, kind));
  return id;
}

EventId Trace::longest_open_loop() const {
  EventId longest = 0;
  const EventId last = size() - 1;
  for (EventId round = is(last, SiteKind::round) ? last : enclosing(last, SiteKind::round);
       round != 0; round = enclosing(round, SiteKind::round)) {
    if (longest == 0 || events[round].value.id >= events[longest].value.id) longest = round;
  }
  return longest;
}

EventId Trace::line_end(EventId id) const {
  constexpr int longest = 1000;  // A whole program may be on one line.
  EventId end = id;
  while (end < std::min(size(), id + longest) &&
         (line(end) == line(id) || is(end, SiteKind::constant)))
    ++end;
  return end;
}

std::vector<EventId> Trace::numbers_in(EventId id) const {
  if (number(id)) return {id};
  std::vector<EventId> numbers;
  for (const EventId field : objects[object(id)].fields) {
    if (number(field)) numbers.push_back(field);
    for (const EventId inner : objects[object(field)].fields) {
      if (number(inner)) numbers.push_back(inner);
    }
  }
  return numbers;
}

std::vector<EventId> Trace::route(EventId id) const {
  constexpr std::size_t longest = 400;
  std::vector<EventId> carriers;
  // A value that a holder had all along was carried by the holder only since it was put there.
  struct Chain {
    EventId from, since;
  };
  for (std::vector<Chain> chains = {{id, 0}}; !chains.empty();) {
    auto [at, since] = chains.back();
    chains.pop_back();
    for (; at > since && carriers.size() < longest; at = events[at].source) {
      carriers.push_back(at);
      if (is(at, SiteKind::load) && events[at].source != 0)
        chains.push_back({operand(at, 0), std::max(since, events[at].source)});
      if (!is(at, SiteKind::part) || events[at].source == 0) continue;
      // A slice or a copy follows its parts, and has the original as its first operand.
      EventId copy = at;
      while (is(copy, SiteKind::part) && copy + 1 < size()) ++copy;
      if (objects[object(copy)].copy_of != 0 && object(copy) == events[at].container)
        chains.push_back({operand(copy, 0), std::max(since, events[at].source)});
    }
  }
  std::sort(carriers.begin(), carriers.end(), std::greater());
  carriers.erase(std::unique(carriers.begin(), carriers.end()), carriers.end());
  return carriers;
}

}  // namespace babyshark
