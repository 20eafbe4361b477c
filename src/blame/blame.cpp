#include "blame/blame.h"

#include "blame/choice.h"
#include "blame/ending.h"
#include "blame/inputs.h"
#include "blame/route.h"
#include "blame/shark.h"
#include "blame/time.h"
#include "blame/walk.h"
#include "blame/work.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// The fish that it should eat next reads as it should, and a search came to it.
MaybeBreach check_next_fish(const Inquiry& in) {
  const std::optional<Cell> fish = in.divergence.expected();
  if (!fish) return std::nullopt;
  const EventId read = in.first_between(in.divergence.begin, in.divergence.end, [&](EventId id) {
    return in.trace.is(id, SiteKind::load) && in.cells.board_cell(id) == fish;
  });
  if (MaybeBreach breach = check_content(in, read)) return breach;
  return check_route(in, *fish);
}

MaybeBreach check_meal(const Inquiry& in, const TracedMeal& meal) {
  if (MaybeBreach breach = check_food(in, meal)) return breach;
  // The route to a fish that ties with the right one is not why it won.
  const std::optional<Cell> expected = in.divergence.expected();
  const bool is_tie =
      expected && in.divergence.distance_to(meal.cell) == in.divergence.distance_to(*expected);
  if (MaybeBreach breach = is_tie ? std::nullopt : check_route(in, meal.cell)) return breach;
  if (MaybeBreach breach = check_reach(in, meal)) return breach;
  if (MaybeBreach breach = check_next_fish(in)) return breach;
  if (MaybeBreach breach = check_first_fish(in)) return breach;
  return expected ? std::optional(wrong_choice(in, meal)) : std::nullopt;
}

MaybeBreach check_ending(const Inquiry& in) {
  MaybeBreach recursion = check_recursion(in);
  if (in.divergence.kind == WrongStep::crash && !recursion)
    return Breach{Kind::crash, {}, leads_to_crash(in)};
  if (MaybeBreach revisits = check_revisits(in)) return revisits;
  if (recursion) return recursion;
  MaybeBreach loop = in.trace.capped ? check_loops(in) : std::nullopt;
  MaybeBreach unreached = loop ? check_next_fish(in) : std::nullopt;
  return unreached ? unreached : loop;
}

MaybeBreach first_breach(const Inquiry& in) {
  using enum WrongStep;
  const WrongStep kind = in.divergence.kind;
  if (MaybeBreach breach = check_source(in)) return breach;
  if (MaybeBreach breach = check_capacity(in)) return breach;
  // All the other checks take it that the shark is in its place, and has its size.
  const bool has_right_total = in.trace.number(in.hunt.answer) == in.hunt.right.seconds();
  for (const auto check : {check_place, check_edges, check_size}) {
    if (MaybeBreach breach =
            kind == crash || (kind == output && has_right_total) ? std::nullopt : check(in))
      return breach;
  }
  if (kind == crash || kind == hang) return check_ending(in);
  if (MaybeBreach breach = kind != output ? check_limits(in) : std::nullopt) return breach;
  if (kind == fish || kind == goes_on) return check_meal(in, *in.meal());
  if (kind == clock) {
    MaybeBreach route = check_route(in, in.meal()->cell);
    return route ? route : wrong_time(in, *in.meal());
  }
  // Where no meal can be seen, a total above 0 shows that it does eat.
  const bool has_stopped = kind == stops_early
                               ? !in.hunt.has_unseen_meal
                               : in.divergence.expected() && in.hunt.run.outcome.seconds == 0;
  if (!has_stopped) return check_output(in);
  if (MaybeBreach breach = check_next_fish(in)) return breach;
  return kind == output && in.hunt.run.printed_nothing ? check_output(in) : early_stop(in);
}

}  // namespace

std::optional<Cause> blame(const TracedHunt& hunt, const Roles& roles) {
  const std::optional<Divergence> divergence = find_divergence(hunt);
  if (!divergence) return std::nullopt;
  const Inquiry in = {hunt, roles, *divergence};
  MaybeBreach breach = first_breach(in);
  if (!breach) return std::nullopt;
  const auto test = std::find_if(breach->leads.begin(), breach->leads.end(), [](const Lead& lead) {
    return lead.event != 0 && lead.kind == Lead::Kind::test;
  });
  if (MaybeBreach earlier = test != breach->leads.end() && breach->kind != Kind::crash &&
                                    breach->kind != Kind::wrong_size
                                ? check_inputs(in, test->event)
                                : std::nullopt)
    breach = earlier;
  return walk_back(in, with_straight_line(in, *breach));
}

std::optional<Cause> blame_work(const TracedHunt& hunt, const Roles& roles) {
  const Divergence start = divergence_after(hunt, 0, WrongStep::hang);
  const Inquiry in = {hunt, roles, start};
  MaybeBreach breach = check_revisits(in);
  if (!breach) breach = check_search_count(in);
  return breach ? walk_back(in, *breach) : std::nullopt;
}

}  // namespace babyshark
