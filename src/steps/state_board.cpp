// The program's own shark, board and marks, as its run goes on.
#include "core/grid.h"
#include "steps/state.h"

namespace babyshark {
namespace {

using Part = Change::Part;

/// Its shark is wherever its next search starts, which need not be where it last ate.
void add_shark(const Inquiry& in, std::vector<Change>& changes) {
  const std::vector<TracedSearch>& searches = in.hunt.searches;
  const auto move = [&](EventId event, Cell cell) {
    changes.push_back({.event = event, .part = Part::shark, .value = "", .cell = cell});
  };
  const bool shows_place = in.roles.searches_start_at_shark;
  const auto move_to_next_start = [&](EventId event, Cell otherwise) {
    const auto next = std::partition_point(searches.begin(), searches.end(),
                                           [&](const auto& each) { return each.begin() < event; });
    move(event, shows_place && next != searches.end() ? next->start() : otherwise);
  };
  move_to_next_start(0, in.hunt.run.board.shark());
  for (const TracedMeal& meal : in.hunt.meals) move_to_next_start(meal.event, meal.cell);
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

/// The grid that it eats from. Any other is a copy, and serves as marks.
int main_board(const Inquiry& in) {
  if (!in.hunt.meals.empty() && in.trace.is(in.hunt.meals[0].event, SiteKind::store))
    return in.cells.grid_of(in.hunt.meals[0].event);
  return in.cells.grid_of(in.first_between(0, in.trace.size(), [&](EventId id) {
    return in.cells.board_cell(id) && in.cells.coordinates(id);
  }));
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

/// The marks of one grid or set, whichever object has its name at the time.
class Marks {
 public:
  Marks(const Inquiry& in, Part part, std::string name, const std::vector<EventId>& last_read)
      : in_(in), part_(part), name_(std::move(name)), last_read_(last_read) {}

  /// Takes in a load, a store or a push at that cell.
  void use(EventId id, Cell cell, std::vector<Change>& changes) {
    const Trace& trace = in_.trace;
    const auto shown = shown_.find(cell);
    const bool is_load = trace.is(id, SiteKind::load);
    const bool has_changed_unseen =
        is_load && shown != shown_.end() && trace[shown->second].value != trace[id].value;
    const int object = in_.cells.grid_of(id);
    if (std::exchange(object_, object) != object || has_changed_unseen) forget(id, changes);
    // Two cells may share one mark, so that it shows at this one only when it is read.
    const EventId store = is_load ? trace[id].source : id;
    if (is_load && (shown_.contains(cell) || !trace.is(store, SiteKind::store))) return;
    const bool clears = is_filling(store) || (part_ == Part::mark && trace.number(id) == 0);
    if (clears && shown_.erase(cell) > 0) changes.push_back(change(id, cell, std::nullopt));
    if (clears) return;
    shown_[cell] = store;
    changes.push_back(change(id, cell, part_ == Part::mark ? "" : in_.value_of(id)));
  }

  /// A library may have cleared any of them. Only a mark that is read later is known to be left.
  void forget(EventId now, std::vector<Change>& changes) {
    std::erase_if(shown_, [&](const auto& mark) {
      if (last_read_[mark.second] > now) return false;
      changes.push_back(change(now, mark.first, std::nullopt));
      return true;
    });
  }

 private:
  /// Whether a loop over the cells gives each the same value.
  bool is_filling(EventId id) const {
    const std::optional<Coordinates> at = in_.cells.coordinates(id);
    const Trace& trace = in_.trace;
    return at && loop_behind(trace, at->row, id) != 0 && loop_behind(trace, at->col, id) != 0 &&
           step_at(id) == nullptr;
  }

  const Step* step_at(EventId id) const {
    for (const TracedSearch& search : in_.hunt.searches) {
      if (id >= search.begin() && id < search.end()) return step_around(search.steps, id);
    }
    return nullptr;
  }

  Change change(EventId id, Cell cell, std::optional<std::string> value) const {
    return {id, part_, index_of(in_.hunt.run.board, cell), std::move(value), name_, cell};
  }

  const Inquiry& in_;
  Part part_;
  std::string name_;
  const std::vector<EventId>& last_read_;
  int object_ = 0;
  std::map<Cell, EventId> shown_;
};

/// The cell that this event marks or looks up, in a grid or a set other than the board.
std::optional<Cell> marked_cell(const Inquiry& in, EventId id, int board_object) {
  const Trace& trace = in.trace;
  std::optional<Cell> cell;
  if (trace.is(id, SiteKind::push) && trace.numbers_in(id).size() == 2 &&
      has(lower_case(trace.objects[trace[id].container].type), "set")) {
    cell = in.subject(id);
  } else if ((trace.is(id, SiteKind::store) || trace.is(id, SiteKind::load)) && trace.number(id) &&
             in.cells.grid_of(id) != board_object) {
    cell = in.cells.indexed(id);
  }
  return cell && in.hunt.run.board.contains(*cell) ? cell : std::nullopt;
}

/// Of the grids and sets that its searches write to, the busiest that only marks cells, and the
/// busiest that holds numbers.
std::map<Part, std::string> choose_grids(const Inquiry& in, int board_object) {
  struct Use {
    int writes = 0;
    Part part = Part::mark;
  };
  std::map<std::string, Use> uses;
  for (const TracedSearch& search : in.hunt.searches) {
    for (EventId id = search.begin(); id < search.end(); ++id) {
      if (in.trace.is(id, SiteKind::load) || !marked_cell(in, id, board_object)) continue;
      Use& use = uses[container_name(in.trace, id)];
      ++use.writes;
      if (in.trace.is(id, SiteKind::store) && !in.trace.is_constant(id)) use.part = Part::number;
    }
  }
  std::map<Part, std::string> chosen;
  for (const auto& [name, use] : uses) {
    if (!chosen.contains(use.part) || uses[chosen[use.part]].writes < use.writes)
      chosen[use.part] = name;
  }
  return chosen;
}

/// Whether this event makes the grid of that name anew, or has a library fill it.
bool renews(const Trace& trace, EventId id, const std::string& name) {
  const Site& site = trace.site(id);
  if (trace.is(id, SiteKind::write) || trace.is(id, SiteKind::store)) return site.text == name;
  return trace.is(id, SiteKind::call) && has(site.text, name) &&
         is_any_of(site.name, {"assign", "clear", "fill", "fill_n", "memcpy", "memset"});
}

void add_marks(const Inquiry& in, int board_object, std::vector<Change>& changes) {
  const Trace& trace = in.trace;
  std::vector<EventId> last_read(trace.size());
  for (EventId id = 1; id < trace.size(); ++id) {
    if (trace.is(id, SiteKind::load)) last_read[trace[id].source] = id;
  }
  for (const auto& [part, name] : choose_grids(in, board_object)) {
    Marks marks(in, part, name, last_read);
    for (EventId id = in.cells.input_end(); id < trace.size(); ++id) {
      if (renews(trace, id, name)) marks.forget(id, changes);
      const std::optional<Cell> cell = marked_cell(in, id, board_object);
      if (cell && container_name(trace, id) == name) marks.use(id, *cell, changes);
    }
  }
}

/// A comprehension has a name only once it is complete, and only if it is then assigned.
std::string comprehension_name(const Trace& trace, EventId item) {
  constexpr int longest_wait = 5000;
  for (EventId id = item; id < std::min(trace.size(), item + longest_wait); ++id) {
    if (trace.is(id, SiteKind::write) && trace.object(id) == trace[item].container)
      return trace.site(id).text;
  }
  return "[...]";
}

}  // namespace

std::string container_name(const Trace& trace, EventId id) {
  if (trace.site(id).name == "yield") return comprehension_name(trace, id);
  // A push has no operands of its own. The call that made it follows.
  EventId user = id;
  while (trace[user].operand_count == 0 && trace[user + 1].site == trace[id].site) ++user;
  EventId holder = trace.operand(user, 0);
  for (const EventId operand : trace.operands(user)) {
    if (trace.object(operand) == trace[id].container) holder = operand;
  }
  const std::string& text = trace.site(holder != 0 ? holder : id).text;
  return text.substr(0, text.find('['));
}

std::vector<Change> board_changes(const Inquiry& in) {
  std::vector<Change> changes;
  const int board_object = main_board(in);
  add_shark(in, changes);
  add_size(in, changes);
  add_fish(in, board_object, changes);
  add_marks(in, board_object, changes);
  return changes;
}

}  // namespace babyshark
