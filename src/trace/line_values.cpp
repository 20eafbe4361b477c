#include "trace/line_values.h"

#include <algorithm>

namespace babyshark {
namespace {

bool is_tie(const Trace& trace, EventId id) {
  const std::optional<int> left = trace.number(trace.operand(id, 0));
  return trace.is(id, SiteKind::compare) && trace.site(id).name.find_first_of("<>") == 0 && left &&
         left == trace.number(trace.operand(id, 1)) && !trace.has_constant(id);
}

}  // namespace

LineValues values_on_line(const Trace& trace, int line, EventId until, bool wants_tie) {
  constexpr std::size_t most_values = 4;
  LineValues chosen;
  int chosen_worth = -1;
  for (EventId first = 1, end = 1; first < trace.size(); first = end) {
    end = std::max(trace.line_end(first), first + 1);
    if (trace.line(first) != line) continue;
    LineValues seen = {first};
    bool has_tie = false, acts = false;
    for (EventId id = first; id < end && !has_tie; ++id) {
      has_tie = wants_tie && is_tie(trace, id);
      acts = acts || assigns(trace.site(id)) || trace.is(id, SiteKind::push) ||
             trace.is(id, SiteKind::jump) || trace.is(id, SiteKind::leave);
      const std::string& code = trace.site(id).text;
      const Value& value = trace[id].value;
      if ((!trace.is(id, SiteKind::read) && !trace.is(id, SiteKind::load)) || code.empty() ||
          value.type != Value::Type::number)
        continue;
      std::erase_if(seen.values, [&](const auto& each) { return each.first == code; });
      if (seen.values.size() == most_values) seen.values.erase(seen.values.begin());
      seen.values.emplace_back(code, value.id);
    }
    if (has_tie) return seen;
    const int worth = (seen.values.empty() ? 0 : 2) + (acts ? 1 : 0);
    if (chosen.event == 0 || (first <= until && worth >= chosen_worth))
      std::tie(chosen, chosen_worth) = std::pair(std::move(seen), worth);
  }
  return chosen;
}

}  // namespace babyshark
