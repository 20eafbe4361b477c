#include "observe/variables.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// The sites that assign the result of arithmetic to one of these, whether or not they ever ran.
std::set<int> updates_of(const Trace& trace, const std::set<std::string>& targets) {
  std::set<int> sites;
  for (int id = 1; id < std::ssize(trace.sites); ++id) {
    const Site& site = trace.sites[id];
    if (assigns(site) && !site.operands.empty() && !site.text.empty() &&
        targets.contains(site.text) && trace.sites[site.operands.back()].kind == SiteKind::arith)
      sites.insert(id);
  }
  return sites;
}

/// The sites that add a constant to one of these under some test, wherever the sum then goes.
std::set<int> increments_of(const Trace& trace, const std::set<std::string>& names) {
  std::set<int> sites;
  for (int id = 1; id < std::ssize(trace.sites); ++id) {
    const Site& site = trace.sites[id];
    if (site.kind == SiteKind::arith && site.name == "+" && site.guard != 0 &&
        site.operands.size() == 2 && names.contains(trace.sites[site.operands[0]].text) &&
        trace.sites[site.operands[1]].kind == SiteKind::constant)
      sites.insert(id);
  }
  return sites;
}

}  // namespace

std::map<int, int> find_size_operands(std::span<const TracedHunt> hunts) {
  std::map<int, int> sure, possible;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    std::map<int, int> first_value;
    for (EventId id = 1; id < trace.size(); ++id) {
      if (!trace.is(id, SiteKind::compare)) continue;
      for (const int side : {0, 1}) {
        const EventId other = trace.operand(id, side);
        if (!hunt.cells.content(trace.operand(id, 1 - side)) || hunt.cells.content(other) ||
            trace[other].value.type != Value::Type::number || trace.is(other, SiteKind::constant))
          continue;
        const int value = trace[other].value.id;
        const int first = first_value.emplace(trace[id].site, value).first->second;
        if (first < 0 || first > 3) continue;
        if (first == 2 || value != first) sure.emplace(trace[id].site, side);
        if (!trace.site(id).name.ends_with("==") && trace.site(id).name != "!=")
          possible.emplace(trace[id].site, side);
      }
    }
  }
  return sure.empty() ? possible : sure;
}

void find_size_tests(TracedHunt& hunt, const Roles& roles) {
  const Trace& trace = hunt.run.trace;
  for (EventId id = 1; id < trace.size(); ++id) {
    const auto role = trace.is(id, SiteKind::compare) ? roles.size_operand.find(trace[id].site)
                                                      : roles.size_operand.end();
    if (role == roles.size_operand.end()) continue;
    const EventId content = trace.operand(id, 1 - role->second);
    EventId size = trace.operand(id, role->second);
    // As in `cell <= size - 1`.
    if (trace.is(size, SiteKind::arith) && trace.site(trace.operand(size, 1)).name == "1" &&
        trace.site(size).name.size() == 1)
      size = trace.operand(size, 0);
    if (const std::optional<Cell> cell = hunt.cells.content(content); cell && trace.number(size))
      hunt.size_tests.push_back({id, content, size, *cell});
  }
}

void find_growth(std::span<const TracedHunt> hunts, Roles& roles) {
  std::set<std::string> sizes;  // All that the size is called on its way to a test.
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    EventId origin = 0;
    for (const SizeTest& test : hunt.size_tests) {
      if (std::exchange(origin, trace.origin(test.size)) == trace.origin(test.size)) continue;
      EventId first_write = 0;
      for (EventId id = test.size; id != origin && id != 0; id = trace[id].source) {
        if (id == test.size || assigns(trace.site(id))) sizes.insert(trace.site(id).text);
        if (assigns(trace.site(id))) first_write = id;
      }
      if (trace.is(origin, SiteKind::arith) && first_write != 0 &&
          trace.line(first_write) == trace.line(origin))
        roles.growth.insert(trace[first_write].site);
    }
  }
  const Trace& trace = hunts.front().run.trace;
  if (roles.growth.empty()) roles.growth = updates_of(trace, sizes);
  if (roles.growth.empty()) roles.growth = increments_of(trace, sizes);

  // The counter is what the `if` around the growth reads, besides the size.
  std::set<std::string> counters;
  for (const int growth : roles.growth) {
    if (growth >= std::ssize(trace.sites)) continue;
    const Site& test = trace.sites[trace.sites[growth].guard];
    for (const int operand : trace.sites[test.operands.empty() ? 0 : test.operands[0]].operands) {
      const Site& read = trace.sites[operand];
      if (read.kind != SiteKind::constant && !sizes.contains(read.text)) counters.insert(read.text);
    }
  }
  roles.counter = updates_of(trace, counters);
}

std::set<int> find_clock(std::span<const TracedHunt> hunts) {
  std::map<int, int> votes;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    if (hunt.run.outcome.kind != Outcome::Kind::answer) continue;
    std::map<int, std::size_t> writes;
    for (EventId id = 1; id < trace.size(); ++id) {
      if (trace.is(id, SiteKind::write) || trace.is(id, SiteKind::store)) ++writes[trace[id].site];
    }
    EventId id = hunt.answer;
    if (trace.is(id, SiteKind::arith)) id = trace.operand(id, 0);
    for (; id != 0 && !trace.is(trace.origin(id), SiteKind::constant); id = trace[id].source) {
      if (!writes.contains(trace[id].site)) continue;
      const EventId source = trace[id].source;
      const bool accumulates = trace.is(source, SiteKind::arith) && trace[id].place != 0 &&
                               trace[trace.operand(source, 0)].place == trace[id].place;
      if (!accumulates && (hunt.meals.size() < 2 || writes[trace[id].site] != hunt.meals.size()))
        continue;
      ++votes[trace[id].site];
      break;
    }
  }
  if (votes.empty()) return {};
  const int best = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
                     return a.second < b.second;
                   })->first;
  const Trace& trace = hunts.front().run.trace;
  std::set<int> sites = {best};
  if (best >= std::ssize(trace.sites)) return sites;
  for (const int twin : updates_of(trace, {trace.sites[best].text})) {
    const Site &one = trace.sites[twin], &other = trace.sites[best];
    const bool is_local = one.kind == SiteKind::write && !one.name.starts_with("::");
    if (one.name == other.name && (!is_local || one.function == other.function)) sites.insert(twin);
  }
  return sites;
}

}  // namespace babyshark
