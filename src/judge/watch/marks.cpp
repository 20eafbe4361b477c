#include "judge/watch/marks.h"

#include <set>

#include "core/grid.h"
#include "core/strings.h"

namespace babyshark {
namespace {

/// What a grid went through between two meals.
struct Sweep {
  std::vector<Write> marks;  // By cell of the board, in order.
  std::set<Cell> stale;      // Marked before this search began.
  int searches = 0;
  int from = 0, until = 0;
};

/// One for each search: before each bite, and after the last.
std::vector<Sweep> sweeps(const Sighting& run, std::span<const Bite> bites, const Grid& grid,
                          int blank) {
  std::vector<Sweep> all(bites.size() + 1);
  const std::span<const Write> writes = run.trace.writes(grid.field);
  auto next = writes.begin();
  std::map<Cell, int> marked;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Sweep& sweep = all[i];
    sweep.from = i > 0 ? bites[i - 1].sample.step : 0;
    sweep.until = i < bites.size() ? bites[i].sample.step : run.trace.length();
    const auto note_stale = [&] {
      for (const auto& [cell, value] : marked) sweep.stale.insert(cell);
    };
    for (bool wiped = true; next != writes.end() && next->step <= sweep.until;) {
      const Write first = *next;
      const bool alone = next + 1 == writes.end() || next[1].step != first.step;
      const bool is_mark = alone && first.value != blank && first.value != absent;
      if (is_mark && sweep.marks.empty()) note_stale();
      for (; next != writes.end() && next->step == first.step; ++next) {
        const Cell cell = grid.cell_of(next->at, run.board().size());
        if (next->value == blank || next->value == absent)
          marked.erase(cell);
        else
          marked[cell] = next->value;
      }
      // A new set may come with its first member in it.
      if (is_mark || (!alone && marked.size() == 1)) {
        sweep.searches += std::exchange(wiped, false) || !is_mark ? 1 : 0;
        const Cell cell =
            is_mark ? grid.cell_of(first.at, run.board().size()) : marked.begin()->first;
        sweep.marks.push_back({first.step, cell, marked[cell]});
      } else {
        wiped = true;
      }
    }
    if (sweep.marks.empty()) note_stale();
  }
  return all;
}

/// The values that fill the whole board at some time.
std::set<int> blanks_of(const Sighting& run, const Grid& grid) {
  const auto field = run.trace.fields.find(grid.field);
  if (field == run.trace.fields.end()) return {};
  if (field->second.is_set) return {absent};
  std::set<int> blanks;
  std::map<Cell, int> values;
  std::map<int, int> counts;
  for (const Write& write : field->second.writes) {
    const Cell cell = grid.cell_of(write.at, run.board().size());
    if (!run.board().contains(cell)) continue;
    --counts[std::exchange(values.try_emplace(cell, absent).first->second, write.value)];
    if (++counts[write.value] == std::ssize(run.board().cells()) && write.value != absent)
      blanks.insert(write.value);
  }
  return blanks;
}

Cell shark_before(const Sighting& run, std::span<const Bite> bites, std::size_t search) {
  return search > 0 ? bites[search - 1].cell : run.board().shark();
}

/// Empty unless searches spread over the grid from where the shark is.
std::optional<Marks> as_marks(std::span<const Sighting> runs, const MealSigns& signs,
                              const Grid& grid, int blank) {
  int first_searches = 0;  // Those that start at the shark, or beside it.
  int later_searches = 0;
  int at_shark = 0;
  int all_later = 0;
  std::vector<Located> origins;
  std::vector<Located> probes;
  Marks found = {grid, blank};
  for (const Sighting& run : runs) {
    const std::vector<Bite> bites = signs.bites(run);
    const std::vector<Sweep> all = sweeps(run, bites, grid, blank);
    for (std::size_t i = 0; i < all.size() && i < 12; ++i) {
      const std::vector<Write>& marks = all[i].marks;
      if (marks.empty()) continue;
      const int gap = straight_distance(marks[0].at, shark_before(run, bites, i));
      const bool spreads =
          gap <= 1 && marks.size() > 2 && straight_distance(marks[1].at, marks[0].at) <= 2;
      (i == 0 ? first_searches : later_searches) += spreads ? 1 : 0;
      at_shark += spreads && gap == 0 ? 1 : 0;
      all_later += i > 0 ? 1 : 0;
      const auto located = [&](const Write& mark) {
        return Located{{&run.trace, mark.step}, mark.at, run.board().size()};
      };
      origins.push_back(located(marks[0]));
      if (all[i].searches > 1) continue;
      std::set<int> values;
      for (const Write& mark : marks) values.insert(mark.value);
      found.has_distances = found.has_distances || values.size() > 2;
      for (std::size_t k = 1; k < marks.size() && probes.size() < 300; ++k)
        probes.push_back(located(marks[k]));
    }
  }
  // A wrong start spoils the first searches, and a wrong place the later ones.
  if (first_searches < 4 && (later_searches < 4 || 4 * later_searches < 3 * all_later))
    return std::nullopt;
  found.has_origin = 2 * at_shark > first_searches + later_searches;
  if (found.has_origin) found.origin = find_pointer(runs, origins, {.settled = true});
  found.probe = find_pointer(runs, probes, {.wraps = true});
  return found;
}

class Examiner {
 public:
  Examiner(const Sighting& run, std::span<const Bite> bites, int meals, const Marks& marks,
           const Sweep& sweep)
      : run_(run),
        marks_(marks),
        sweep_(sweep),
        moment_(run.truth.after(meals)),
        board_(moment_.board),
        truth_(survey(moment_)) {
    if (meals < std::ssize(bites)) eaten_ = bites[meals].cell;
    if (!truth_.food.empty()) prey_ = truth_.food[0].cell;
    const int base = sweep.marks.empty()
                         ? 0
                         : sweep.marks[0].value - (sweep.marks[0].at == board_.shark() ? 0 : 1);
    for (const Write& mark : sweep.marks)
      last_marks_[mark.at] = {mark.step, mark.at, mark.value - base};
    if (!sweep.marks.empty())
      last_marks_[board_.shark()] = {sweep.marks[0].step, board_.shark(), 0};
  }

  Inquest examine() {
    result_.search = {variable_of(marks_.grid.field), marks_.has_distances};
    for (const Cell cell : cells_of(board_)) {
      const auto mark = last_marks_.find(cell);
      result_.search.marks.push_back(mark != last_marks_.end() ? std::optional(mark->second.value)
                                                               : std::nullopt);
    }
    result_.search.stale.assign(sweep_.stale.begin(), sweep_.stale.end());
    result_.reached_prey = prey_ && last_marks_.contains(*prey_);
    if (!sweep_.marks.empty()) {
      const Write& first = sweep_.marks[0];
      result_.first_mark = {&run_.trace, first.step};
      // A stale mark on the shark's cell hides that it is marked again.
      if (marks_.has_origin && first.at != board_.shark() && !sweep_.stale.contains(board_.shark()))
        result_.origin = first.at;
    }
    check_trespass();
    check_distances();
    check_reach();
    return std::move(result_);
  }

  std::vector<std::string_view> flaws;  // All that were seen.

 private:
  std::optional<int> distance(Cell cell) const {
    return board_.contains(cell) ? truth_.distance[index_of(board_, cell)] : std::nullopt;
  }

  void flag(std::string_view key, Cell cell, int line, const auto&... more) {
    flaws.push_back(key);
    if (result_.flaw || std::count(marks_.habits.begin(), marks_.habits.end(), key) > 0) return;
    result_.flaw = {
        {key, {as_text(cell), result_.search.variable, as_text(line), as_text(more)...}}, line};
    result_.search.odd = cell;
  }

  void check_trespass() {
    for (const Write& mark : sweep_.marks) {
      const Cell cell = (marks_.probe && &mark != sweep_.marks.data()
                             ? marks_.probe->read({&run_.trace, mark.step})
                             : std::nullopt)
                            .value_or(mark.at);
      const int line = run_.trace.line(mark.step);
      if ((cell.row - mark.at.row) % board_.size() != 0 ||
          (cell.col - mark.at.col) % board_.size() != 0)
        return;
      if (!board_.contains(cell)) return flag("search.off-board", cell, line);
      if (!is_passable(board_.fish(cell), moment_.shark.size))
        return flag("search.wall", cell, line, board_.fish(cell), moment_.shark.size);
    }
  }

  /// Only if that spoils the distance of the fish that it ate, or of the one that it should have.
  void check_distances() {
    const auto is_wrong = [&](const std::optional<Cell>& cell) {
      return cell && last_marks_.contains(*cell) && distance(*cell) &&
             last_marks_.at(*cell).value != distance(*cell);
    };
    if (!marks_.has_distances || (!is_wrong(eaten_) && !is_wrong(prey_))) return;
    for (const Write& mark : sweep_.marks) {
      if (is_wrong(mark.at) && last_marks_.at(mark.at).step == mark.step)
        return flag("search.distance", mark.at, run_.trace.line(mark.step),
                    last_marks_.at(mark.at).value, distance(mark.at).value_or(0));
    }
  }

  /// Blames the first cell without a mark on the way to the right fish.
  void check_reach() {
    if (!prey_ || result_.reached_prey) return;
    std::set<Cell> ring = {*prey_};
    Cell missed = *prey_;
    for (int left = truth_.food[0].distance - 1; left > 0; --left) {
      for (const Cell cell : std::exchange(ring, {})) {
        for (const Cell move : moves) {
          if (distance(cell + move) == left) ring.insert(cell + move);
        }
      }
      if (std::none_of(ring.begin(), ring.end(),
                       [&](Cell cell) { return last_marks_.contains(cell); }))
        missed = *ring.begin();
    }
    const int line = last_test_of(missed);
    if (sweep_.stale.contains(missed))
      return flag(line > 0 ? "search.stale-at" : "search.stale", missed, line);
    if (sweep_.marks.empty()) return;
    if (line > 0)
      return flag(missed == prey_ ? "search.prey-turned-away" : "search.turned-away", missed, line);
    const bool tied = eaten_ && distance(*eaten_) == distance(*prey_) && missed == prey_;
    flag(tied              ? "search.cut-short"
         : missed == prey_ ? "search.prey-missed"
                           : "search.missed",
         missed, 0);
  }

  /// The line of the last condition that was tested when the search first looked at the cell, or 0.
  int last_test_of(Cell cell) const {
    const std::vector<Step>& steps = run_.trace.steps;
    const std::set<int>& loops = run_.trace.loops;
    int line = 0;
    for (int at = sweep_.from; marks_.probe && at < sweep_.until; ++at) {
      const Sample now = {&run_.trace, at};
      const bool looking =
          marks_.probe->read(now) == cell && marks_.probe->written(now) > sweep_.from;
      if (line > 0 && (!looking || loops.contains(steps[at].site))) break;
      if (looking && steps[at].kind == StepKind::test && !loops.contains(steps[at].site))
        line = run_.trace.line(at);
    }
    return line;
  }

  const Sighting& run_;
  const Marks& marks_;
  const Sweep& sweep_;
  const Moment moment_;
  const Board& board_;
  const Survey truth_;
  std::optional<Cell> eaten_, prey_;
  std::map<Cell, Write> last_marks_;  // With distances that count from 0.
  Inquest result_;
};

}  // namespace

std::vector<Marks> find_marks(std::span<const Sighting> runs, const MealSigns& signs) {
  const int margin = signs.board ? signs.board->margin : signs.prey ? signs.prey->margin : 0;
  std::vector<Marks> all;
  for (const Grid& grid : possible_grids(runs)) {
    // Shifted by one, a grid could still seem to be searched from beside the shark.
    if (grid.margin != margin) continue;
    for (const int blank : blanks_of(runs[0], grid)) {
      std::optional<Marks> marks = as_marks(runs, signs, grid, blank);
      if (!marks) continue;
      for (const Sighting& run : lessons_of(runs)) {
        if (!run.plain.logic_is_right()) continue;
        const std::vector<Bite> bites = signs.bites(run);
        const std::vector<Sweep> each = sweeps(run, bites, grid, blank);
        for (int meals = 0; meals < std::ssize(each); ++meals) {
          Examiner examiner(run, bites, meals, *marks, each[meals]);
          if (examiner.examine().origin) continue;
          marks->habits.insert(marks->habits.end(), examiner.flaws.begin(), examiner.flaws.end());
        }
      }
      // Numbers that are no distances are only marks.
      if (std::count(marks->habits.begin(), marks->habits.end(), "search.distance") > 0)
        marks->has_distances = false;
      all.push_back(std::move(*marks));
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Marks& a, const Marks& b) {
    return std::pair(a.has_distances, a.has_origin) > std::pair(b.has_distances, b.has_origin);
  });
  return all;
}

std::optional<Inquest> look_into(const Sighting& run, std::span<const Bite> bites, int meals,
                                 const Marks& marks) {
  const Sweep sweep = sweeps(run, bites, marks.grid, marks.blank)[meals];
  if (sweep.searches > 1 || (sweep.searches == 0 && sweep.stale.empty())) return std::nullopt;
  return Examiner(run, bites, meals, marks, sweep).examine();
}

}  // namespace babyshark
