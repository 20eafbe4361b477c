#include "steps/looks.h"

#include <algorithm>

namespace babyshark {

std::vector<Dropped> find_dropped(std::span<const TracedHunt> hunts) {
  // By the site of a loop over the neighbours: the code for a neighbour's row and its column.
  std::map<int, std::pair<std::string, std::string>> loops;
  for (const TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    for (const TracedSearch& search : hunt.searches) {
      const Step& step = search.steps[0];
      const int loop = trace[trace.enclosing(step.begin, SiteKind::round)].site;
      if (step.at.row != step.at.col)
        loops.emplace(loop, std::pair(trace.site(step.at.row).text, trace.site(step.at.col).text));
    }
  }
  const TracedHunt& hunt = hunts[0];
  const Trace& trace = hunt.run.trace;
  std::set<EventId> looking;
  for (const TracedSearch& search : hunt.searches) {
    for (const Step& step : search.steps)
      looking.insert(trace.enclosing(step.begin, SiteKind::round));
  }
  std::vector<Dropped> dropped;
  for (EventId round = hunt.cells.input_end(); round < trace.size(); ++round) {
    const auto loop = loops.find(trace[round].site);
    if (loop == loops.end() || !trace.is(round, SiteKind::round) || looking.contains(round))
      continue;
    Coordinates at;
    EventId test = 0, known = 0;
    bool looks = false;
    for (EventId id = round; id < trace[round].end; ++id) {
      const std::string& code = trace.site(id).text;
      if (trace.number(id) && !code.empty() && code == loop->second.first) at.row = id;
      if (trace.number(id) && !code.empty() && code == loop->second.second) at.col = id;
      if (known == 0 && at.row != 0 && at.col != 0) known = id;
      if (known != 0 && trace.is(id, SiteKind::test)) test = id;
      looks = looks || (known != 0 && hunt.cells.written_keys(id));
    }
    if (test != 0 && !looks && hunt.run.board.contains(hunt.cells.cell_at(at)))
      dropped.push_back({hunt.cells.cell_at(at), known, trace[round].end, test});
  }
  return dropped;
}

EventId start_of(const TracedHunt& hunt, const TracedSearch& search) {
  const Trace& trace = hunt.run.trace;
  const EventId loop = trace[trace.enclosing(search.begin(), SiteKind::round)].source;
  const auto is_between = [&](const TracedMeal& meal) {
    return meal.event > loop && meal.event < search.begin();
  };
  const bool is_own =
      loop >= (&search != hunt.searches.data() ? (&search)[-1].end() : hunt.cells.input_end());
  return is_own && std::none_of(hunt.meals.begin(), hunt.meals.end(), is_between) ? loop
                                                                                  : search.begin();
}

}  // namespace babyshark
