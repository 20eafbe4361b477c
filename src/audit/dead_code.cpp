// Code that should have run and did not, and the test that kept it from running.
#include "audit/checks.h"

namespace babyshark {
namespace {

/// Whether running it would hand a value on, as a bare `continue` or `return false` does not.
bool does_work(const Trace& trace, const Site& site) {
  if (site.kind == SiteKind::leave)
    return !site.operands.empty() && site.operands[0] != 0 &&
           trace.sites[site.operands[0]].kind != SiteKind::constant;
  return assigns(site) || site.kind == SiteKind::call || site.kind == SiteKind::load;
}

}  // namespace

int first_skipped_site(const Trace& trace, int test, const std::function<bool(int)>& ran) {
  const int count = static_cast<int>(trace.sites.size());
  for (int id = test + 1; id < count && trace.sites[id].function == trace.sites[test].function;
       ++id) {
    const Site& site = trace.sites[id];
    if (site.kind == SiteKind::constant || site.kind == SiteKind::list) continue;
    if (ran(id) && site.kind != SiteKind::jump && site.line != trace.sites[test].line) break;
    if (ran(id) && site.kind == SiteKind::test) break;
    if (!ran(id) && does_work(trace, site) &&
        (site.line != trace.sites[test].line || site.guard != trace.sites[test].guard))
      return id;
  }
  return 0;
}

MaybeCause explain_dead_code(const Inquiry& in) {
  const Trace& trace = in.trace;
  const auto ran = [&](int site) { return in.roles.ran.contains(site); };
  std::set<int> tried;
  const EventId test = in.first_between(0, trace.size(), [&](EventId id) {
    const bool is_of_input = id < in.cells.last_input();
    return trace.is(id, SiteKind::test) && !is_of_input && tried.insert(trace[id].site).second &&
           first_skipped_site(trace, trace[id].site, ran) != 0;
  });
  if (test == 0) return std::nullopt;
  // Of all the times that it was made, one about the fish to eat shows the most.
  const EventId about_fish = in.first_between(test - 1, trace.size(), [&](EventId id) {
    return trace[id].site == trace[test].site && in.subject(id) == in.divergence.expected();
  });
  const EventId decider = in.decider(about_fish != 0 ? about_fish : test);
  const int skipped = trace.sites[first_skipped_site(trace, trace[test].site, ran)].line;
  return in.blame(Cause::Kind::never_passes, {trace.line(decider), trace.line(test), skipped},
                  {in.values_seen(decider), evidence("evidence.never-ran", skipped, in.roles.runs)},
                  about_fish != 0 || in.searches().empty());
}

EventId test_over_unmade_write(const Inquiry& in, EventId write, EventId until) {
  const Trace& trace = in.trace;
  std::set<int> guards;
  for (const Site& site : trace.sites) {
    const Site& first = trace.site(write);
    const bool is_same_field =
        site.kind == SiteKind::store && site.name != "-" && site.name == first.name;
    if (assigns(site) && &site != &first && (site.text == first.text || is_same_field))
      guards.insert(site.guard);
  }
  const auto is_guard = [&](EventId id) {
    return trace.is(id, SiteKind::test) && guards.contains(trace[id].site);
  };
  const EventId on_shark = in.first_between(write, until, [&](EventId id) {
    return is_guard(id) && in.subject(id) && in.subject(id)->row == in.board.shark().row;
  });
  return on_shark != 0 ? on_shark : in.last_between(write, until, is_guard);
}

}  // namespace babyshark
