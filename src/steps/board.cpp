#include "steps/board.h"

#include "core/grid.h"
#include "core/strings.h"

namespace babyshark {
namespace {

using Part = Change::Part;

/// Its shark is wherever its next search starts, which need not be where it last ate.
void add_shark(const Inquiry& in, std::vector<Change>& changes) {
  const std::vector<TracedSearch>& searches = in.hunt.searches;
  const auto move = [&](EventId event, Cell cell) {
    const auto next = std::partition_point(searches.begin(), searches.end(),
                                           [&](const auto& each) { return each.begin() < event; });
    if (in.roles.searches_start_at_shark && next != searches.end() &&
        !is_left_over(in.trace, next->steps[0], event))
      cell = next->start();
    changes.push_back({.event = event, .part = Part::shark, .value = "", .cell = cell});
  };
  move(0, in.hunt.run.board.shark());
  for (const TracedMeal& meal : in.hunt.meals) move(meal.event, meal.cell);
}

void add_size(const Inquiry& in, std::vector<Change>& changes) {
  const Trace& trace = in.trace;
  const auto set = [&](EventId event, EventId size) {
    changes.push_back({.event = event, .part = Part::size, .value = in.value_of(size)});
  };
  EventId last = 0;
  for (const SizeTest& test : in.hunt.size_tests) {
    if (last == 0 || trace[last].value != trace[test.size].value)
      set(last == 0 ? 0 : test.size, test.size);
    last = test.size;
  }
  for (EventId id = 1; id < trace.size(); ++id) {
    const bool is_assigned = trace.is(id, SiteKind::write) || trace.is(id, SiteKind::store);
    if (is_assigned && in.roles.growth.contains(trace[id].site) && trace.number(id)) set(id, id);
  }
}

bool is_removal(const Trace& trace, EventId id) {
  return trace.is(id, SiteKind::removal) || trace.is(id, SiteKind::call);
}

void add_fish(const Inquiry& in, int board_object, std::vector<Change>& changes) {
  const Board& board = in.hunt.run.board;
  std::vector<int> held(board.cells().size(), -1);
  const auto set = [&](EventId event, Cell cell, int fish) {
    const int key = index_of(board, cell);
    if (std::exchange(held[key], fish) != fish)
      changes.push_back({event, Part::fish, key, as_text(fish), "", cell});
  };
  // The 9 is drawn only once its board is seen to hold it.
  for (const Cell cell : cells_of(board)) set(0, cell, board.fish(cell));
  for (EventId id = 1; id < in.trace.size(); ++id) {
    const std::optional<Cell> cell = in.cells.board_cell(id);
    const std::optional<int> fish = in.trace.number(id);
    if (cell && fish && in.cells.grid_of(id) == board_object) set(id, *cell, *fish);
  }
  for (const TracedMeal& meal : in.hunt.meals) {
    if (is_removal(in.trace, meal.event) && board.contains(meal.cell))
      changes.push_back({meal.event, Part::fish, index_of(board, meal.cell), "0", "", meal.cell});
  }
}

}  // namespace

int main_board(const Inquiry& in) {
  if (!in.hunt.meals.empty() && in.trace.is(in.hunt.meals[0].event, SiteKind::store))
    return in.cells.grid_of(in.hunt.meals[0].event);
  return in.cells.grid_of(in.first_between(0, in.trace.size(), [&](EventId id) {
    return in.cells.board_cell(id) && in.cells.coordinates(id);
  }));
}

std::vector<Change> board_changes(const Inquiry& in) {
  std::vector<Change> changes;
  add_shark(in, changes);
  add_size(in, changes);
  add_fish(in, main_board(in), changes);
  return changes;
}

}  // namespace babyshark
