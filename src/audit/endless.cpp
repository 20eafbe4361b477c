#include "audit/endless.h"

#include "audit/checks.h"

namespace babyshark {
namespace {

/// The later half of a loop's rounds. Progress is a difference between the two parts of it.
struct Window {
  EventId begin, middle, end;
};

bool is_test(const Trace& trace, EventId id) {
  return trace.is(id, SiteKind::compare) || trace.is(id, SiteKind::test);
}

/// How far a test is from its other outcome. Empty for a value that is no number.
std::optional<std::int64_t> margin_of(const Trace& trace, EventId id) {
  const bool compares = trace.is(id, SiteKind::compare);
  const std::optional<int> left = trace.number(trace.operand(id, 0));
  const std::optional<int> right = compares ? trace.number(trace.operand(id, 1)) : 0;
  return left && right ? std::optional(std::abs(std::int64_t{*left} - *right)) : std::nullopt;
}

/// Whether the result of a library's call depends only on what the trace shows of its operands.
bool is_transparent_call(const Trace& trace, EventId call) {
  const Action action = trace[call].action;
  // An item that the trace knew would have its origin where it was put in, and not in this call.
  if (action == Action::peek || action == Action::take) return false;
  return action != Action::none || trace.object(call) != 0 ||
         is_any_of(trace.site(call).name,
                   {"abs",  "all",      "any",      "compare",     "compareTo", "every", "intValue",
                    "some", "sum",      "contains", "containsKey", "count",     "empty", "equals",
                    "has",  "includes", "isEmpty",  "len",         "length",    "qsize", "size"});
}

/// Whether a test rests on something that the trace cannot follow, such as a clock or an iterator.
bool has_opaque_test(const Trace& trace, Window window) {
  std::set<EventId> opaque;
  for (EventId id = window.begin; id < window.end; ++id) {
    const auto operands = trace.operands(id);
    const bool uses_opaque = std::any_of(operands.begin(), operands.end(), [&](EventId operand) {
      return opaque.contains(trace.origin(operand));
    });
    const auto is_unknown = [&](EventId operand) {
      return operand == 0 || trace[operand].value.type == Value::Type::other;
    };
    if (is_test(trace, id) &&
        (uses_opaque || std::any_of(operands.begin(), operands.end(), is_unknown)))
      return true;
    if (trace.origin(id) != id) continue;
    if (trace.is(id, SiteKind::call) ? uses_opaque || !is_transparent_call(trace, id)
                                     : uses_opaque && trace.is(id, SiteKind::arith))
      opaque.insert(id);
  }
  return false;
}

/// Whether a test that has only ever gone one way is coming closer to going the other.
bool has_closing_test(const Trace& trace, Window window) {
  struct History {
    std::set<int> outcomes;
    std::array<std::int64_t, 2> least_margins = {INT64_MAX, INT64_MAX};
  };
  std::map<int, History> tests;
  for (EventId id = window.begin; id < window.end; ++id) {
    if (!is_test(trace, id)) continue;
    History& history = tests[trace[id].site];
    history.outcomes.insert(trace[id].value.id);
    std::int64_t& least = history.least_margins[id < window.middle ? 0 : 1];
    least = std::min(least, margin_of(trace, id).value_or(INT64_MAX));
  }
  return std::any_of(tests.begin(), tests.end(), [](const auto& entry) {
    const auto& [outcomes, margins] = entry.second;
    return outcomes.size() == 1 && margins[1] < margins[0];
  });
}

bool has_shrinking_list(const Trace& trace, Window window) {
  std::map<int, int> growth;
  for (EventId id = window.begin; id < window.end; ++id) {
    if (trace.is(id, SiteKind::push)) ++growth[trace[id].container];
    if (trace[id].action == Action::take) --growth[trace[id].container];
  }
  // A queue's length goes up and down a little even where it stays the same on the whole.
  constexpr int usual_swing = 16;
  return std::any_of(growth.begin(), growth.end(), [&](const auto& entry) {
    return entry.second < -usual_swing && trace.objects[entry.first].created < window.begin;
  });
}

/// A search that still comes to new cells, or marks them, may end once it has them all.
bool reaches_new_cells(const Trace& trace, const Board& board, EventId first_round, Window window) {
  const CellMap cells(trace, board);
  std::set<std::pair<int, Cell>> known;
  for (EventId id = first_round; id < window.end; ++id) {
    const std::optional<Cell> cell = cells.indexed(id);
    if (cell && known.emplace(trace[id].site, *cell).second && id >= window.begin) return true;
  }
  return false;
}

}  // namespace

std::optional<Note> find_endless_loop(const Trace& trace, const Board& board) {
  constexpr std::size_t least_rounds = 60;
  const EventId last = longest_open_loop(trace);
  if (!trace.capped || last == 0) return std::nullopt;
  std::vector<EventId> rounds;
  for (EventId id = trace[last].source; id <= last; ++id) {
    if (trace.is(id, SiteKind::round) && trace[id].source == trace[last].source)
      rounds.push_back(id);
    if (trace.is(id, SiteKind::item) && !rounds.empty() && trace[id].scope == rounds.back())
      return std::nullopt;  // It runs over a range or a list, which has an end.
  }
  if (rounds.size() < std::max(least_rounds, 2 * board.cells().size())) return std::nullopt;
  const Window window = {rounds[rounds.size() / 2], rounds[3 * rounds.size() / 4], last};
  if (has_opaque_test(trace, window) || has_closing_test(trace, window) ||
      has_shrinking_list(trace, window) || reaches_new_cells(trace, board, rounds[0], window))
    return std::nullopt;
  return evidence("got.endless", trace.line(last), trace[last].value.id);
}

}  // namespace babyshark
