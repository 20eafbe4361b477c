#include "observe/decisions.h"

namespace babyshark {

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

EventId mark_found_by(const Inquiry& in, EventId look) {
  const Trace& trace = in.trace;
  if (!in.cells.indexed(look) || in.cells.content(look)) return 0;
  const auto sets = [&](EventId id) {
    return trace.is(id, SiteKind::store) || trace.is(id, SiteKind::push);
  };
  if (trace.is(look, SiteKind::load)) return sets(trace[look].source) ? trace[look].source : 0;
  // As in `cell in seen`, or `seen.contains(cell)`.
  const int side = trace.is(look, SiteKind::compare) ? 1 : 0;
  const int container = trace.object(trace.operand(look, side));
  const std::string key = in.value_of(trace.operand(look, 1 - side));
  return in.last_between(0, look, [&](EventId id) {
    return container != 0 && trace[id].container == container && sets(id) &&
           in.value_of(trace.is(id, SiteKind::store) ? trace.operand(id, 1) : id) == key;
  });
}

EventId mark_read_by(const Inquiry& in, EventId decider) {
  for (const EventId input : inputs_of(in.trace, decider)) {
    if (const EventId mark = mark_found_by(in, input)) return mark;
  }
  return 0;
}

}  // namespace babyshark
