// Why a search did not enter a cell that lies on a shortest route to the fish.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The write or the push that a look at a mark found.
EventId mark_behind(const Inquiry& in, EventId look) {
  const Trace& trace = in.trace;
  if (trace.is(look, SiteKind::load)) return trace[look].source;
  const int container =
      trace.object(trace.operand(look, trace.is(look, SiteKind::compare) ? 1 : 0));
  const std::string key =
      in.value_of(trace.operand(look, trace.is(look, SiteKind::compare) ? 0 : 1));
  return in.last_between(0, look, [&](EventId id) {
    return trace[id].container == container && container != 0 &&
           in.value_of(trace.is(id, SiteKind::store) ? trace.operand(id, 1) : id) == key &&
           (trace.is(id, SiteKind::push) || trace.is(id, SiteKind::store) ||
            trace.is(id, SiteKind::part));
  });
}

/// A loop that clears the same marks, though not this one.
EventId partial_clearing(const Inquiry& in, EventId mark, EventId look) {
  const Trace& trace = in.trace;
  const EventId made = in.creation_of_container(look);
  return in.last_between(mark, look, [&](EventId id) {
    const bool fills = trace.is(id, SiteKind::call) &&
                       is_any_of(trace.site(id).name, {"fill", "fill_n", "memset"});
    const bool clears = trace.is(id, SiteKind::store) && trace.site(id).loop != 0 &&
                        trace[id].site != trace[mark].site &&
                        trace.is(trace.origin(id), SiteKind::constant) &&
                        trace[id].value != trace[mark].value &&
                        (!trace.is_constant(trace.operand(id, 1)) ||
                         loop_behind(trace, trace.operand(id, 1), id) != 0);
    return (fills || clears) && in.creation_of_container(id) == made &&
           (fills || trace.line(trace.enclosing(id, SiteKind::round)) >= trace.line(id) - 3);
  });
}

/// Of two nested loops, the one that stops short is the inner if it cleared some of this row.
EventId short_loop_of(const Inquiry& in, EventId clearing, Cell cell, EventId since) {
  const Trace& trace = in.trace;
  if (!trace.is(clearing, SiteKind::store)) return clearing;
  const EventId inner = trace.enclosing(clearing, SiteKind::round);
  const bool has_row = in.last_between(since, clearing + 1, [&](EventId id) {
    return trace[id].site == trace[clearing].site && in.cells.indexed(id) &&
           in.cells.indexed(id)->row == cell.row;
  }) != 0;
  return has_row || trace.site(inner).loop == 0 ? inner : trace.enclosing(inner, SiteKind::round);
}

MaybeCause explain_mark(const Inquiry& in, const TracedSearch& search, const Step& step,
                        EventId look, const Note& refused) {
  const Trace& trace = in.trace;
  const EventId mark = mark_behind(in, look);
  const bool is_written = trace.is(mark, SiteKind::store) || trace.is(mark, SiteKind::push);
  if (const EventId filling = is_written ? 0 : partial_clearing(in, mark, look);
      trace.is(filling, SiteKind::store) && filling < search.begin()) {
    return in.blame(
        Kind::short_loop,
        {trace.line(short_loop_of(in, filling, step.to, 0)), trace.line(filling), trace.line(look)},
        {evidence("evidence.skips-mark", trace.line(filling), step.to), refused});
  }
  if (!is_written || mark < in.cells.last_input()) return std::nullopt;
  const std::optional<Cell> marked =
      trace.is(mark, SiteKind::store) ? in.cells.indexed(mark) : in.subject(mark);
  const EventId made = in.creation_of_container(look);

  const EventId previous_end = &search != in.hunt.searches.data() ? (&search)[-1].end() : 0;
  if (mark < previous_end) {
    const Note stale = evidence("evidence.stale-mark", step.to, trace.line(mark));
    if (const EventId clearing = partial_clearing(in, mark, look)) {
      return in.blame(Kind::stale_marks,
                      {trace.line(short_loop_of(in, clearing, step.to, mark)), trace.line(clearing),
                       trace.line(look)},
                      {refused, stale, evidence("evidence.cleared-others", trace.line(clearing))});
    }
    // The marks should be made anew where the search is seeded: by moving their line, if it can be.
    const EventId put = last_put(trace, search.steps[0].base);
    const int seed = put > previous_end ? trace.line(put) : 0;
    const int start =
        seed != 0 ? seed : trace.line(trace.enclosing(search.begin(), SiteKind::enter));
    return in.blame(Kind::stale_marks,
                    {start != 0 && !in.is_made_once(made) ? start : trace.line(made), start,
                     trace.line(made), trace.line(look)},
                    {refused, stale});
  }
  if (!marked || marked == step.to || !in.board.contains(*marked)) return std::nullopt;
  const Note shared = evidence("evidence.shared-mark", trace.line(mark), *marked, step.to);
  const EventId key = trace.operand(look, trace.is(look, SiteKind::compare) ? 0 : 1);
  const bool has_two_keys = trace.number(key) && trace[key].value.type == Value::Type::number &&
                            (trace.origin(key) == trace.origin(step.at.row) ||
                             trace.origin(key) == trace.origin(step.at.col));
  if (has_two_keys) {
    const bool is_swapped = *marked == Cell{step.to.col, step.to.row};
    return in.blame(
        Kind::shared_marks, {trace.line(is_swapped ? mark : made), trace.line(look)},
        {refused, shared, is_swapped ? Note{} : evidence("evidence.same-row", trace.line(made))});
  }
  return in.blame(Kind::shared_marks,
                  {trace.line(trace.origin(key)), trace.line(look), trace.line(mark)},
                  {refused, shared, evidence("evidence.same-key", in.value_of(key))});
}

/// The looks and the board's values that a decision rests on.
std::vector<EventId> inputs_of(const Trace& trace, EventId decider) {
  std::vector<EventId> inputs = {decider};
  if (trace.is(decider, SiteKind::compare)) {
    for (EventId operand : trace.operands(decider)) {
      if (trace[operand].action == Action::convert) operand = trace[operand].source;
      inputs.push_back(operand);
    }
  }
  return inputs;
}

}  // namespace

std::vector<EventId> deciders_before_push(const Inquiry& in, const Step& step) {
  const Trace& trace = in.trace;
  int last_push = 0;
  for (int site = trace[step.begin].site; site < std::ssize(trace.sites); ++site) {
    const bool pushes =
        in.roles.frontier.contains(site) || trace.sites[site].action == Action::push;
    if (pushes && trace.sites[site].loop == trace.site(step.begin).loop) last_push = site;
  }
  std::vector<EventId> deciders;
  for (EventId id = step.begin; id < step.end; ++id) {
    const bool is_later = trace.site(id).function == trace.site(step.begin).function &&
                          last_push != 0 && trace[id].site > last_push;
    if (is_later) break;
    if (trace.is(id, SiteKind::test)) deciders.push_back(in.decider(id));
  }
  return deciders;
}

EventId refusing_test(const Inquiry& in, const Step& step) {
  const Trace& trace = in.trace;
  EventId last = 0, about_cell = 0, weighing = 0;
  for (const EventId decider : deciders_before_push(in, step)) {
    last = decider;
    for (const EventId input : inputs_of(trace, last)) {
      if (in.cells.content(input) == step.to || in.cells.indexed(input)) about_cell = last;
    }
    if (weighing == 0 && in.cells.content(in.content_in(last)) && !trace.has_constant(last))
      weighing = last;
  }
  // Where each direction has an `if` of its own, the tests after the last look are the next one's.
  const bool has_round_to_itself =
      step.end == trace[trace.enclosing(step.begin, SiteKind::round)].end && step.offset.row != 0 &&
      step.offset.col != 0;
  const EventId refusing = about_cell != 0 && !has_round_to_itself ? about_cell : last;
  // A fish rightly fails the branch for water. It should have taken an earlier one.
  const bool is_test_for_water = in.content_in(refusing) != 0 && trace.has_constant(refusing);
  const bool has_branch_between =
      std::any_of(trace.sites.begin(), trace.sites.end(), [&](const Site& site) {
        return site.action == Action::push && site.line >= trace.line(weighing) &&
               site.line < trace.line(refusing);
      });
  const bool is_fish = trace.number(in.content_in(weighing)) > 0;
  return is_test_for_water && has_branch_between && is_fish ? weighing : refusing;
}

EventId mark_read_by(const Inquiry& in, EventId decider) {
  for (const EventId input : inputs_of(in.trace, decider)) {
    const EventId mark =
        in.cells.indexed(input) && !in.cells.content(input) ? mark_behind(in, input) : 0;
    if (in.trace.is(mark, SiteKind::store) || in.trace.is(mark, SiteKind::push)) return mark;
  }
  return 0;
}

MaybeCause explain_refusal(const Inquiry& in, const TracedSearch& search, const Step& step) {
  const Trace& trace = in.trace;
  for (const EventId decider : deciders_before_push(in, step)) {
    for (const EventId input : inputs_of(trace, decider)) {
      MaybeCause cause =
          in.cells.content(input) == step.to ? check_content(in, input) : std::nullopt;
      if (!cause) continue;
      cause->evidence.push_back(evidence("evidence.refused", step.to));
      return cause;
    }
  }
  // It was put somewhere, so it may have been entered in a way that was not recognised.
  const auto hands_on = [&](EventId id) { return is_put(trace, id) && !in.cells.indexed(id); };
  if (in.roles.frontier.empty() && in.first_between(step.begin, step.end, hands_on) != 0)
    return std::nullopt;
  const EventId mark_set = in.last_between(step.begin, step.end, [&](EventId id) {
    return trace.is(id, SiteKind::store) && in.cells.indexed(id) == step.to;
  });
  if (mark_set != 0 && in.roles.frontier.empty())
    return in.blame(Kind::never_queued, {trace.line(mark_set)},
                    {evidence("evidence.marked-only", trace.line(mark_set), step.to)});
  const EventId refusing = refusing_test(in, step);
  if (refusing == 0) return std::nullopt;
  const Note refused = evidence("evidence.refused-on", trace.line(refusing), step.to);
  for (const EventId input : inputs_of(trace, refusing)) {
    if (!in.cells.indexed(input) || in.cells.content(input)) continue;
    if (MaybeCause cause = explain_mark(in, search, step, input, refused))
      return taking_effect_at(refusing, cause);
  }
  const int fish = in.board.fish(step.to);
  const std::vector<EventId> inputs = inputs_of(trace, refusing);
  const auto mark = std::find_if(inputs.begin(), inputs.end(), [&](EventId id) {
    return in.cells.indexed(id) && !in.cells.content(id);
  });
  const MaybeCause cause =
      in.blame(Kind::refuses_cell,
               {trace.line(refusing), mark != inputs.end() ? trace.line(in.setter(*mark)) : 0},
               {in.values_seen(refusing),
                fish == 0 ? evidence("evidence.refuses-water", step.to)
                          : evidence("evidence.refuses-fish", step.to, fish, in.size)});
  return taking_effect_at(refusing, cause);
}

MaybeCause check_directions(const Inquiry& in, const TracedSearch& search) {
  const Trace& trace = in.trace;
  const Step& first = search.steps[0];
  if (first.offset.row == 0 || first.offset.col == 0 || first.at.row == first.at.col)
    return std::nullopt;
  // All that one run of the loop over directions adds, though some of it leads off the board.
  const EventId row_sum = trace.origin(first.at.row), col_sum = trace.origin(first.at.col);
  const EventId loop = trace[trace.enclosing(row_sum, SiteKind::round)].source;
  std::vector<Cell> offsets;
  const Cell from = first.from;
  Coordinates at;
  EventId last = loop;
  for (EventId id = loop;
       id < trace.size() && trace.is_within(id, trace[loop].scope) && offsets.size() < 8; ++id) {
    if (trace[trace.enclosing(id, SiteKind::round)].source != loop) continue;
    last = id;
    if (trace[id].site == trace[row_sum].site) at.row = id;
    if (trace[id].site == trace[col_sum].site) at.col = id;
    if (at.row != 0 && at.col != 0)
      offsets.push_back(in.cells.cell_at(std::exchange(at, {})) - from);
  }
  const bool was_cut_short = in.last_between(loop, last + 1, [&](EventId id) {
    return trace.is(id, SiteKind::jump, "break") ||
           (trace.is(id, SiteKind::leave) && in.is_beside(id, id) &&
            trace.site(id).function == trace.site(loop).function);
  }) != 0 || last + 1 >= trace.size();
  const auto is_missing = [&](Cell move) {
    return std::count(offsets.begin(), offsets.end(), move) == 0;
  };
  const auto is_odd = [&](Cell offset) {
    return straight_distance(offset, {}) != 1 ||
           std::count(offsets.begin(), offsets.end(), offset) > 1;
  };
  const bool has_odd = std::any_of(offsets.begin(), offsets.end(), is_odd);
  if (!has_odd && (was_cut_short || std::none_of(moves.begin(), moves.end(), is_missing)))
    return std::nullopt;

  std::vector<std::string> spelt;
  int row_sum_of_squares = 0, row_total = 0;
  for (const Cell offset : offsets) {
    spelt.push_back(as_text(offset));
    row_total += offset.row;
    row_sum_of_squares += std::min(std::abs(offset.row), 9) * std::min(std::abs(offset.row), 9);
  }
  const int row_table = trace.line(in.setter(first.offset.row)),
            col_table = trace.line(in.setter(first.offset.col));
  const bool rows_are_right = row_total == 0 && row_sum_of_squares == 2;
  const int line = !has_odd ? trace.line(loop) : rows_are_right ? col_table : row_table;
  return in.blame(Kind::directions,
                  {line, row_table, col_table, trace.line(rows_are_right ? col_sum : row_sum)},
                  {evidence("evidence.offsets", from, join(spelt, " "))});
}

MaybeCause explain_missing_step(const Inquiry& in, const TracedSearch& search, Cell from, Cell to) {
  if (MaybeCause cause = check_directions(in, search)) return cause;
  const Trace& trace = in.trace;
  const Step& sibling = *std::find_if(search.steps.begin(), search.steps.end(),
                                      [&](const Step& step) { return step.from == from; });
  const EventId round =
      trace.enclosing(trace.origin(std::max(sibling.at.row, sibling.at.col)), SiteKind::round);
  const bool has_loop = sibling.offset.row != 0 && sibling.offset.col != 0;
  const EventId expansion = has_loop ? trace[round].scope : round;
  const bool is_vertical = from.row != to.row;
  const Note never = evidence("evidence.never-looked", from, to);

  const EventId leaves_loop =
      in.first_between(expansion, has_loop ? trace[expansion].end : 0, [&](EventId id) {
        return trace.is(id, SiteKind::jump, "break") && trace.site(id).loop == trace[round].site;
      });
  if (leaves_loop != 0) {
    return in.blame(Kind::directions,
                    {trace.line(leaves_loop), trace.line(in.test_before(leaves_loop))},
                    {evidence("evidence.leaves-loop", trace.line(leaves_loop)), never});
  }

  // The last test of its coordinates, in the round that computed them.
  const int moved = trace.number(is_vertical ? sibling.base.row : sibling.base.col).value_or(0) +
                    (is_vertical ? to.row - from.row : to.col - from.col);
  const EventId base = trace.origin(is_vertical ? sibling.base.row : sibling.base.col);
  const int sum_site = trace[trace.origin(is_vertical ? sibling.at.row : sibling.at.col)].site;
  const EventId sum = in.first_between(expansion, trace[expansion].end, [&](EventId id) {
    return trace.is(id, SiteKind::arith) && trace.number(id) == moved &&
           ((has_loop && trace[id].site == sum_site) ||
            trace.origin(trace.operand(id, 0)) == base ||
            trace.origin(trace.operand(id, 1)) == base);
  });
  const EventId compare = in.last_between(expansion, trace[expansion].end, [&](EventId id) {
    const auto uses = [&](int side) {
      return trace.origin(trace.operand(id, side)) == (sum != 0 ? sum : base);
    };
    return trace.is(id, SiteKind::compare) && (uses(0) || uses(1));
  });
  const EventId own_round = trace.enclosing(compare != 0 ? compare : sum, SiteKind::round);
  const EventId test =
      own_round != expansion && own_round != 0
          ? in.decider(in.last_between(own_round, trace[own_round].end,
                                       [&](EventId id) { return trace.is(id, SiteKind::test); }))
          : compare;
  if (test == 0)
    return in.blame(Kind::directions,
                    {trace.line(trace.origin(std::max(sibling.at.row, sibling.at.col)))}, {never},
                    false);
  return in.blame(Kind::refuses_cell, {trace.line(test)}, {in.values_seen(test), never}, sum != 0);
}

}  // namespace babyshark
