#include "observe/meals.h"

#include <map>

#include "core/grid.h"
#include "observe/trust.h"

namespace babyshark {
namespace {

/// The cell that a store empties on the program's board, or that it puts the shark on.
std::optional<Cell> cleared_cell(const TracedHunt& hunt, EventId id) {
  const Trace& trace = hunt.run.trace;
  // C++ may write to a cell through a reference.
  const bool clears = (trace.is(id, SiteKind::store) || trace.is(id, SiteKind::write)) &&
                      !hunt.cells.content(id) &&
                      (trace.number(id) == 0 || trace.number(id) == shark_digit);
  const bool moves_shark = trace.is(id, SiteKind::store) && trace.number(id) == shark_digit;
  return id > hunt.cells.last_input() && (clears || moves_shark || trace[id].action == Action::take)
             ? hunt.cells.board_cell(id)
             : std::nullopt;
}

/// The fish that leaves a list which was filled while the input was gone through.
std::optional<Cell> listed_fish(const TracedHunt& hunt, EventId id) {
  const Trace& trace = hunt.run.trace;
  const EventId push = trace[id].source;
  if (!trace.is(id, SiteKind::removal) || trace.object(id) == 0 || hunt.size_tests.empty() ||
      push > hunt.size_tests.front().compare)
    return std::nullopt;
  for (const EventId number : trace.numbers_in(id)) {
    if (hunt.cells.content(number)) return hunt.cells.content(number);
  }
  const EventId round = trace.enclosing(push, SiteKind::round);
  for (EventId before = push; round != 0 && before > round; --before) {
    const std::optional<Cell> cell = hunt.cells.content(before);
    if (cell) return hunt.run.board.fish(*cell) > 0 ? cell : std::nullopt;
  }
  return std::nullopt;
}

using RemovalFinder = std::optional<Cell> (*)(const TracedHunt&, EventId);

std::set<int> sites_that_remove(std::span<const TracedHunt> hunts, RemovalFinder removed) {
  std::set<int> sites, refuted;
  for (const TracedHunt& hunt : hunts) {
    Board board = hunt.run.board;
    const Record& right = hunt.right;
    const Board left = right.after(right.count()).board;
    for (EventId id = 1; id < hunt.run.trace.size(); ++id) {
      const std::optional<Cell> cell = removed(hunt, id);
      if (!cell || board.fish(*cell) == 0) continue;
      board.set_fish(*cell, 0);
      sites.insert(hunt.run.trace[id].site);
      if (left.fish(*cell) > 0 && is_right_with_meals(hunt.run))
        refuted.insert(hunt.run.trace[id].site);
    }
  }
  if (refuted.size() < sites.size())
    std::erase_if(sites, [&](int site) { return refuted.contains(site); });
  return sites;
}

}  // namespace

std::set<int> find_meal_sites(std::span<const TracedHunt> hunts) {
  const std::set<int> on_board = sites_that_remove(hunts, cleared_cell);
  return on_board.empty() ? sites_that_remove(hunts, listed_fish) : on_board;
}

void find_removed_fish(TracedHunt& hunt, const std::set<int>& sites) {
  const Trace& trace = hunt.run.trace;
  hunt.has_meals = !sites.empty() && hunt.cells.has_input();
  Board board = hunt.run.board;
  auto next_test = hunt.size_tests.begin();
  for (EventId id = 1; id < trace.size(); ++id) {
    if (!sites.contains(trace[id].site)) continue;
    const std::optional<Cell> cell =
        cleared_cell(hunt, id) ? cleared_cell(hunt, id) : listed_fish(hunt, id);
    if (!cell) continue;
    // Unless it has judged a cell since the last meal, it only tidies up after that one, or at the
    // start.
    const auto after = std::find_if(next_test, hunt.size_tests.end(),
                                    [&](const SizeTest& test) { return test.compare > id; });
    const bool took_for_food = std::any_of(next_test, after, [&](const SizeTest& test) {
      return *cell != board.shark() ||
             (test.cell == *cell && trace.number(test.content) <= trace.number(test.size));
    });
    if (board.fish(*cell) == 0 && !took_for_food) continue;
    next_test = after;
    board.set_shark(*cell);
    hunt.meals.push_back({*cell, id, hunt.cells.coordinates(id).value_or(Coordinates{})});
  }
}

void find_meals_by_counter(std::span<TracedHunt> hunts, const std::set<int>& counter_sites) {
  for (TracedHunt& hunt : hunts) {
    const Trace& trace = hunt.run.trace;
    hunt.has_meals = !counter_sites.empty() && hunt.cells.has_input();
    hunt.meals.clear();
    auto search = hunt.searches.begin();
    for (EventId id = 1; id < trace.size() && hunt.has_meals; ++id) {
      if (!counter_sites.contains(trace[id].site)) continue;
      while (search != hunt.searches.end() && search->begin() < id) ++search;
      // A count in the middle of a step is for the cell that the step looks at.
      const Step* const step =
          search != hunt.searches.begin() ? step_around(search[-1].steps, id) : nullptr;
      if (step != nullptr && trace.site(step->begin).loop == trace.site(id).loop) {
        hunt.meals.push_back({step->to, id, step->at});
        if (hunt.run.board.contains(step->to)) continue;
      } else if (search != hunt.searches.end()) {
        hunt.meals.push_back({search->start(), id, search->steps[0].base});
        if (hunt.run.board.contains(search->start())) continue;
      } else if (const auto test =
                     std::find_if(hunt.size_tests.begin(), hunt.size_tests.end(),
                                  [&](const SizeTest& each) { return each.compare > id; });
                 test != hunt.size_tests.end() && hunt.searches.empty()) {
        // It makes no step, so the first cell that it tests is the one that it is on.
        hunt.meals.push_back({test->cell, id});
        continue;
      } else if (trace.capped) {  // Where this meal was is not known, so nor is what follows it.
        std::erase_if(hunt.size_tests, [&](const SizeTest& each) { return each.compare > id; });
        break;
      }
      hunt.has_meals = false;
      hunt.meals.clear();
    }
  }
}

void drop_idle_meal(TracedHunt& hunt) {
  if (hunt.meals.empty() || hunt.run.outcome.kind != Outcome::Kind::answer) return;
  const Trace& trace = hunt.run.trace;
  const TracedMeal& last = hunt.meals.back();
  const bool was_eaten =
      std::any_of(hunt.meals.begin(), hunt.meals.end() - 1,
                  [&](const TracedMeal& meal) { return meal.cell == last.cell; });
  const EventId clock_before = hunt.meals.size() > 1 ? hunt.meals.end()[-2].clock : 0;
  const bool took_time =
      last.clock != 0 && trace.number(last.clock) != trace.number(clock_before).value_or(0);
  if ((was_eaten || hunt.run.board.fish(last.cell) == 0) && !took_time && last.size_after == 0)
    hunt.meals.pop_back();
}

}  // namespace babyshark
