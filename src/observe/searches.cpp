#include "observe/searches.h"

#include <map>

#include "core/grid.h"
#include "core/strings.h"

namespace babyshark {
namespace {

struct Move {
  EventId sum, base, offset;
};

/// As `dx[i]` has, and `pair[0]` has not.
bool has_variable_key(const Trace& trace, const Site& access) {
  return access.operands.size() >= 2 && trace.sites[access.operands[1]].kind != SiteKind::constant;
}

/// A literal, or what a table of directions holds.
bool may_be_offset(const Trace& trace, EventId id, int most) {
  const EventId origin = trace.origin(id);
  const std::optional<int> number = trace.number(id);
  if (!number || *number < -most || *number > most) return false;
  return most > 2 || trace.is(origin, SiteKind::constant) || trace.is(origin, SiteKind::load) ||
         trace.is(origin, SiteKind::part) || trace.is(origin, SiteKind::arith, "neg");
}

std::optional<Move> move_behind(const Trace& trace, EventId coordinate, int longest) {
  const EventId sum = trace.origin(coordinate);
  const bool adds = trace.is(sum, SiteKind::arith, "+");
  if (!adds && !trace.is(sum, SiteKind::arith, "-")) return std::nullopt;
  Move move = {sum, trace.operand(sum, 0), trace.operand(sum, 1)};
  // As in `r + "0112"[i] - '1'`.
  if (!adds && trace.is(move.offset, SiteKind::constant) && trace.number(move.offset) >= '0' &&
      trace.is(move.base, SiteKind::arith, "+"))
    return Move{sum, trace.operand(move.base, 0), trace.operand(move.base, 1)};
  const auto is_from_table = [&](EventId id) {
    const auto is_looked_up = [&](EventId load) {
      return trace.is(load, SiteKind::load) && has_variable_key(trace, trace.site(load));
    };
    // As `dx[i]`, or `moves[i][0]`.
    return is_looked_up(id) ||
           (trace.is(id, SiteKind::load) && is_looked_up(trace.operand(id, 0)) &&
            trace.is(trace.origin(id), SiteKind::constant));
  };
  const EventId first = trace.origin(move.base);
  const bool is_written_out = is_from_table(move.base) || trace.is(first, SiteKind::constant) ||
                              trace.is(first, SiteKind::arith, "neg") || longest > 2;
  if (adds && is_written_out && may_be_offset(trace, move.base, longest) &&
      (!may_be_offset(trace, move.offset, longest) ||
       (is_from_table(move.base) && !is_from_table(move.offset) &&
        !trace.is(move.offset, SiteKind::constant))))
    std::swap(move.base, move.offset);
  if (!may_be_offset(trace, move.offset, longest) || !trace.number(move.base)) return std::nullopt;
  if (!trace.is(move.offset, SiteKind::constant)) return move;
  // Neither `i++` nor `len(rows) - 1` is a move.
  const bool counts = sum + 1 < trace.size() && trace[sum + 1].source == sum &&
                      trace[sum + 1].place != 0 && trace[sum + 1].place == trace[move.base].place;
  return counts || trace.is(move.base, SiteKind::call, "len") ? std::nullopt : std::optional(move);
}

/// The round or the call that an event is directly in.
EventId block_of(const Trace& trace, EventId id) {
  do id = trace[id].scope;
  while (trace.is(id, SiteKind::call_start));
  return id;
}

/// The step that this look would begin, and the arithmetic that leads to it.
std::optional<std::pair<Step, EventId>> step_at(const Trace& trace, const CellMap& cells,
                                                EventId look) {
  const std::optional<Coordinates> at = cells.coordinates(look);
  if (!at || trace.is(look, SiteKind::store)) return std::nullopt;
  const int longest = at->row == at->col ? original_max_size + 2 : 2;
  std::optional<Move> row = move_behind(trace, at->row, longest);
  std::optional<Move> col = move_behind(trace, at->col, longest);
  // In `board[r - 1][c]`, the arithmetic behind `c` is that of an earlier step.
  const EventId sum = std::max(row ? row->sum : 0, col ? col->sum : 0);
  if (sum == 0 || trace.line_end(sum) < std::max(trace.origin(at->row), trace.origin(at->col)))
    return std::nullopt;
  if (row && block_of(trace, row->sum) != block_of(trace, sum)) row.reset();
  if (col && block_of(trace, col->sum) != block_of(trace, sum)) col.reset();
  const bool is_padding = row && col && at->row != at->col &&
                          trace.is(row->offset, SiteKind::constant) &&
                          trace.is(col->offset, SiteKind::constant);
  if (is_padding) return std::nullopt;
  const Coordinates base = {row ? row->base : at->row, col ? col->base : at->col};
  // Two loops over the board that look at each cell's neighbours are no search from one cell.
  if (loop_behind(trace, base.row, look) != 0 && loop_behind(trace, base.col, look) != 0 &&
      loop_behind(trace, base.row, look) != loop_behind(trace, base.col, look))
    return std::nullopt;
  return std::pair(Step{.from = cells.cell_at(base),
                        .to = cells.cell_at(*at),
                        .begin = look,
                        .at = *at,
                        .base = base,
                        .offset = {row ? row->offset : 0, col ? col->offset : 0}},
                   sum);
}

}  // namespace

EventId expansion_of(const Trace& trace, const Step& step) {
  return trace.enclosing(trace.enclosing(step.begin, SiteKind::round), SiteKind::round);
}

const Step* step_around(std::span<const Step> steps, EventId id) {
  const auto after =
      std::upper_bound(steps.begin(), steps.end(), id,
                       [](EventId event, const Step& step) { return event < step.begin; });
  return after != steps.begin() && id < after[-1].end ? &after[-1] : nullptr;
}

std::vector<TracedSearch> find_searches(const Trace& trace, const CellMap& cells,
                                        std::span<const EventId> meals) {
  std::vector<TracedSearch> searches;
  std::set<std::tuple<EventId, Cell, Cell>> known;  // A cell is looked at several times in a step.
  // Of the search at hand:
  std::set<EventId> loops;
  std::set<Cell> looked_at;
  EventId first_sum = 0, last_outer = 0;

  Step* previous = nullptr;
  for (EventId id = cells.last_input() + 1; id < trace.size(); ++id) {
    const auto found = step_at(trace, cells, id);
    if (!found) continue;
    auto [step, sum] = *found;
    const EventId block = block_of(trace, sum);
    if (!known.emplace(block, step.from, step.to).second) continue;
    const EventId round = trace.enclosing(id, SiteKind::round);
    step.end = round != 0 ? trace[round].end : trace.size();
    if (previous != nullptr) previous->end = std::min(previous->end, id);

    const EventId loop = trace.is(block, SiteKind::round) ? trace[block].source : block;
    const EventId newest = std::max(trace.origin(step.base.row), trace.origin(step.base.col));
    const bool was_found = newest >= first_sum && looked_at.contains(step.from) &&
                           trace.is(newest, SiteKind::arith) &&
                           !trace.is(newest + 1, SiteKind::round);
    const bool has_eaten = !meals.empty() && meals.front() < id;
    while (!meals.empty() && meals.front() < id) meals = meals.subspan(1);
    // A queue that was not emptied gives cells which this search never found.
    const EventId outer = trace[expansion_of(trace, step)].source;
    const bool goes_on = was_found || loops.contains(loop) ||
                         (outer != 0 && outer == last_outer && !searches.empty() &&
                          is_left_over(trace, step, searches.back().begin()));
    last_outer = outer;
    if (searches.empty() || has_eaten || !goes_on) {
      searches.emplace_back();
      loops.clear();
      looked_at.clear();
      first_sum = std::min(sum, block);
    }
    loops.insert(loop);
    looked_at.insert(step.to);
    previous = &searches.back().steps.emplace_back(step);
  }
  return searches;
}

bool is_loop_variable(const Trace& trace, EventId id) {
  return assigns(trace.site(id)) && trace.is(trace[id].scope, SiteKind::round) &&
         trace.line(id) == trace.line(trace[id].scope);
}

EventId loop_behind(const Trace& trace, EventId index, EventId use) {
  const EventId write = trace[index].source;
  for (EventId round = trace.enclosing(use, SiteKind::round); round != 0;
       round = trace.enclosing(round, SiteKind::round)) {
    if (trace.is(index, SiteKind::read) && trace.line(write) == trace.line(round) &&
        trace.site(write).function == trace.site(round).function &&
        last_put(trace, {index, index}) == 0)
      return round;
  }
  return 0;
}

bool is_in_constructor(const Trace& trace, EventId write) {
  const EventId read = trace[write].source;
  return trace.site(write).kind == SiteKind::store && trace.site(write).guard == 0 &&
         trace.is(trace[read].source, SiteKind::param);
}

bool is_in_callback(const Trace& trace, EventId id) {
  const EventId enter = trace.enclosing(id, SiteKind::enter);
  const Site& call = trace.site(trace[enter].source);
  const bool is_of_library = call.action != Action::none || call.name.ends_with("_if");
  return is_of_library && call.name != trace.site(enter).name;
}

bool is_ordering(const Trace& trace, EventId id) {
  const Action action = trace[id].action;
  if (!trace.is(id, SiteKind::call) || action == Action::none) return false;
  const std::string type = lower_case(trace.objects[trace[id].container].type);
  return action == Action::sort || action == Action::pick ||
         trace.site(id).name.starts_with("heap") || has(type, "priority") ||
         type.starts_with("tree");
}

bool is_put(const Trace& trace, EventId id) {
  if (trace.is(id, SiteKind::param)) {
    const EventId call = trace[trace[id].scope].source;
    return call != 0 && trace.site(call).function == trace.site(id).function;
  }
  const bool is_stored = trace.is(id, SiteKind::store) ||
                         (trace.is(id, SiteKind::part) && trace.site(id).kind == SiteKind::store);
  const Site& site = trace.site(id);
  if (!is_stored || site.operands.size() != 3) return trace.is(id, SiteKind::push);
  // As `queue[tail] = cell` or `queue[tail][0] = row`.
  const Site& holder = trace.sites[site.operands[0]];
  return has_variable_key(trace, site) ||
         (holder.kind == SiteKind::load && has_variable_key(trace, holder));
}

EventId packed_in(const Trace& trace, EventId coordinate) {
  EventId origin = trace.origin(coordinate);
  if (trace.is(origin, SiteKind::call) &&
      is_any_of(trace.site(origin).name, {"floor", "int", "parseInt", "trunc"}))
    origin = trace.origin(trace.operands(origin).empty() ? 0 : trace.operands(origin).back());
  const bool is_unpacked =
      trace.is(origin, SiteKind::arith, "/") || trace.is(origin, SiteKind::arith, "%");
  return is_unpacked ? trace.operand(origin, 0) : coordinate;
}

EventId last_put(const Trace& trace, Coordinates at) {
  EventId put = 0;
  for (const EventId coordinate : {at.row, at.col}) {
    for (const EventId id : trace.route(packed_in(trace, coordinate))) {
      if (is_put(trace, id)) put = std::max(put, id);
    }
  }
  return put;
}

bool is_left_over(const Trace& trace, const Step& step, EventId event) {
  const EventId put = last_put(trace, step.base);
  const std::vector<EventId> route = trace.route(step.base.row);
  const auto was_taken = [&](EventId id) {
    return id >= trace.line_end(put) && id < event && trace[id].container == trace[put].container;
  };
  return put != 0 && put < event && trace[put].container != 0 &&
         std::none_of(route.begin(), route.end(), was_taken);
}

void add_frontier_sites(const Trace& trace, std::span<const TracedSearch> searches,
                        std::set<int>& sites) {
  constexpr std::size_t enough = 300;
  std::size_t tried = 0;
  for (const TracedSearch& search : searches) {
    for (const Step& step : search.steps) {
      if (step.from == search.start() || ++tried > enough) continue;
      const EventId put = last_put(trace, step.base);
      const Step* const parent = step_around(search.steps, put);
      if (parent != nullptr && parent->to == step.from) sites.insert(trace[put].site);
    }
  }
}

void mark_entered(const Trace& trace, const std::set<int>& frontier_sites,
                  std::span<TracedSearch> searches) {
  for (TracedSearch& search : searches) {
    std::map<Cell, Step*> first_look;
    std::set<Cell> entered = {search.start()};
    for (Step& step : search.steps) {
      for (EventId id = step.begin; id < step.end && step.push == 0; ++id) {
        if (frontier_sites.contains(trace[id].site) && is_put(trace, id)) step.push = id;
      }
      step.entered = step.push != 0;
      if (step.entered) entered.insert(step.to);
      first_look.emplace(step.to, &step);
      // It goes on from a cell, so it entered that one somehow, unless an earlier search did.
      if (first_look.contains(step.from) && !entered.contains(step.from) &&
          !is_left_over(trace, step, search.begin()) && entered.insert(step.from).second)
        first_look[step.from]->entered = true;
    }
  }
}

}  // namespace babyshark
