#include "judge/watch/parting.h"

#include "core/grid.h"
#include "core/strings.h"
#include "judge/watch/counters.h"
#include "judge/watch/loops.h"

namespace babyshark {
namespace {

using Kind = Observed::Kind;

/// No fish is bigger than 6, so sizes from 7 on are all alike.
bool same_size(std::optional<int> seen, int size) {
  return !seen || std::min(*seen, original_max_fish + 1) == std::min(size, original_max_fish + 1);
}

class Follower {
 public:
  Follower(const Sighting& run, const Cast& cast, const std::function<std::string(int)>& source,
           int crash_line)
      : run_(run),
        trace_(run.trace),
        truth_(run.truth),
        cast_(cast),
        source_(source),
        crash_line_(crash_line),
        result_{run.board()} {}

  Observed follow() {
    if (cast_.signs) {
      bites_ = cast_.signs->bites(run_);
      meals_ = result_.meals.emplace(cast_.meals_of(run_));
      if (cast_.clock) result_.clock_name = cast_.clock->slot.name();
      if (cast_.size) result_.size_name = cast_.size->slot.name();
      done_ = meals_in_common(meals_, truth_);
      result_.meal = done_ + 1;
      if (done_ < std::ssize(meals_))
        judge_meal(meals_[done_]);
      else if (run_.finished())
        judge_ending();
    }
    if (result_.kind != Kind::none && truth_.after(done_).shark.size > shark_digit)
      remark("seen.past-nine", 0, truth_.after(done_).shark.size);
    judge_how_it_ends();
    if (result_.kind == Kind::none) result_.meal = 0;
    return std::move(result_);
  }

 private:
  void remark(std::string_view key, int line, const auto&... values) {
    result_.remarks.push_back({{key, {as_text(line), as_text(values)...}}, line});
  }

  /// Only the first step that is found counts.
  void blame(Kind kind, std::string_view key, int line, const auto&... values) {
    if (result_.kind == Kind::none) std::tie(result_.kind, result_.line) = std::tie(kind, line);
    remark(key, line, values...);
  }

  void judge_meal(const SeenMeal& seen) {
    const Meal* const right = done_ < truth_.count() ? &truth_.meals[done_] : nullptr;
    const Bite& bite = bites_[done_];
    if (right != nullptr && seen.cell == right->cell &&
        seen.time.value_or(right->time) == right->time && cast_.size)
      return blame_size(*cast_.size, seen, *right, bite);
    if (started_elsewhere()) return;
    if (right == nullptr) {
      blame(Kind::goes_on, "seen.goes-on", choosing_line(bite), seen.cell);
      describe_prey(seen.cell);
    } else if (seen.cell != right->cell) {
      blame(Kind::fish, "seen.fish", choosing_line(bite), seen.cell, right->cell, right->distance);
      describe_prey(seen.cell);
    } else if (cast_.clock) {
      const std::optional<int> step = written_for(*cast_.clock, bite);
      blame(Kind::clock, step ? "seen.clock" : "seen.clock-still",
            trace_.line(step.value_or(bite.sample.step)), result_.clock_name, seen.time.value_or(0),
            right->time, right->distance);
    }
    look_inside();
  }

  void judge_ending() {
    const Outcome printed = run_.plain.outcome;
    const std::int64_t so_far = done_ > 0 ? truth_.meals[done_ - 1].time : 0;
    const std::optional<Write> clock =
        cast_.clock ? trace_.read(cast_.clock->slot, trace_.length()) : std::nullopt;
    const bool prints_clock = clock && printed == Outcome{.seconds = clock->value};
    if (done_ < truth_.count()) {
      // If its time is more than the meals that we saw, it may have had others.
      if (clock ? clock->value != so_far : printed != Outcome{.seconds = so_far})
        return result_.meals.reset();
      if (started_elsewhere()) return;
      const Meal& next = truth_.meals[done_];
      const int line = last_line_of(StepKind::test);
      if (line == 0) return;
      blame(Kind::stops_early, "seen.stops-early", line, next.cell, next.distance);
      return look_inside();
    }
    if (prints_clock && clock->value != so_far)
      return blame(Kind::clock, "seen.clock-after", trace_.line(clock->step), result_.clock_name,
                   clock->value, so_far);
    if (run_.plain.verdict == Verdict::AC) return;
    const int line = last_line_of(StepKind::print);
    if (printed.kind == Outcome::Kind::no_number)
      return blame(Kind::output, line > 0 ? "seen.no-number" : "seen.no-print", line);
    if (line == 0) return;
    if (!run_.plain.logic_is_right())
      return blame(Kind::output, "seen.prints-other", line, printed.seconds, so_far);
    const auto first = std::find_if(trace_.steps.begin(), trace_.steps.end(),
                                    [](const Step& s) { return s.kind == StepKind::print; });
    blame(Kind::output, "seen.prints-more", first->site / sites_per_line);
  }

  void judge_how_it_ends() {
    if (run_.plain.verdict == Verdict::RE && crash_line_ > 0)
      blame(Kind::crash, "seen.crash", crash_line_);
    else if (run_.plain.verdict == Verdict::RE && run_.plain.run.end == Usage::End::signalled)
      blame(Kind::crash, "seen.crash-after", trace_.line(trace_.length() - 1));
    if (!trace_.capped) return;
    const std::optional<Rut> rut = find_rut(trace_);
    if (!rut) return;
    if (result_.kind == Kind::none && may_only_be_long(*rut)) return;
    blame(Kind::hang, "seen.hang", rut->line, rut->rounds);
    std::vector<Slot> suspects = slots_named_in(trace_, source_(rut->line));
    for (const auto& gauge : {cast_.clock, cast_.size}) {
      if (gauge) suspects.push_back(gauge->slot);
    }
    if (const std::vector<std::string> frozen = unchanged_since(trace_, suspects, rut->since);
        !frozen.empty())
      remark("seen.frozen", 0, join(frozen, ", "));
  }

  /// It is still eating rightly; or on a large board, earlier meals took nearly as long to come.
  bool may_only_be_long(const Rut& rut) const {
    int last = 0;
    int longest = bites_.empty() ? trace_.length() : 0;
    for (const Bite& bite : bites_)
      longest = std::max(longest, bite.sample.step - std::exchange(last, bite.sample.step));
    return last > rut.since || (run_.plain.may_be_slow() && trace_.length() - last < 10 * longest);
  }

  /// The step at which the clock was set for this meal, if it was.
  std::optional<int> written_for(const Gauge& gauge, const Bite& bite) const {
    const int moment = gauge.moment(bite.sample);
    if (moment != bite.sample.step) return moment;
    const std::optional<Write> write = trace_.read(gauge.slot, moment);
    const int before = done_ > 0 ? meals_[done_ - 1].time.value_or(0) : 0;
    return write && write->value != before ? std::optional(write->step) : std::nullopt;
  }

  void blame_size(const Gauge& gauge, const SeenMeal& seen, const Meal& right, const Bite& bite) {
    const int before = done_ > 0 ? meals_[done_ - 1].size.value_or(0) : Shark{}.size;
    if (seen.size != before) {
      const int step = trace_.read(gauge.slot, gauge.moment(bite.sample)).value_or(Write{}).step;
      return blame(Kind::size, "seen.size", trace_.line(step), result_.size_name,
                   seen.size.value_or(0), right.shark.size);
    }
    const int guard = guard_line(bite);
    blame(Kind::size, guard > 0 ? "seen.size-still-at" : "seen.size-still",
          guard > 0 ? guard : trace_.line(bite.sample.step), result_.size_name, before,
          right.shark.size);
  }

  /// The test nearest to the meal whose line names the size, and that runs once a meal. Or 0.
  int guard_line(const Bite& bite) const {
    const int from = done_ > 0 ? bites_[done_ - 1].sample.step : 0;
    const std::string name = result_.size_name.substr(result_.size_name.rfind('.') + 1);
    int best = -1;
    for (int step = from; step < bite.sample.until; ++step) {
      const auto [kind, site] = trace_.steps[step];
      if (kind != StepKind::test ||
          (best >= 0 && std::abs(step - bite.sample.step) >= std::abs(best - bite.sample.step)))
        continue;
      const bool before = step < bite.sample.step;
      const bool once =
          trace_.next_visit(site, before ? from : bite.sample.step, bite.sample.until) == step &&
          !trace_.next_visit(site, step, before ? bite.sample.step : bite.sample.until);
      if (once && std::abs(step - bite.sample.step) < 12 && names(source_(trace_.line(step)), name))
        best = step;
    }
    return best >= 0 ? trace_.line(best) : 0;
  }

  /// Where the cell was first held as the one to go to.
  int choosing_line(const Bite& bite) const {
    const int eaten = bite.sample.step;
    if (!cast_.signs || !cast_.signs->prey || cast_.signs->prey->read(bite.sample) != bite.cell)
      return trace_.line(eaten);
    const int step = cast_.signs->prey->written(bite.sample);
    // Writing what a variable holds already cannot be seen, and many start at 0.
    if (step <= (done_ > 0 ? bites_[done_ - 1].sample.step : -1) ||
        (bite.cell == Cell{} && !cast_.signs->choosing_sites.contains(trace_.steps[step].site)))
      return trace_.line(eaten);
    const auto no_round_in = [&](int from, int to) {
      return std::none_of(trace_.steps.begin() + std::min(from, to) + 1,
                          trace_.steps.begin() + to + 1,
                          [](const Step& s) { return s.kind == StepKind::loop_round; });
    };
    // A cell that is still the search's own was taken on sight: on the spot, or by a `return`.
    if (cast_.signs->prey_roves && no_round_in(step, eaten)) return trace_.line(eaten);
    for (const Marks& marks : cast_.marks) {
      if (!marks.probe || marks.probe->read(bite.sample) != bite.cell) continue;
      const int seen = marks.probe->written(bite.sample);
      if (!no_round_in(seen, step)) continue;
      if (step <= seen) return trace_.line(eaten);
      if (trace_.steps[step - 1].kind == StepKind::jump) return trace_.line(step - 1);
    }
    return trace_.line(step);
  }

  /// Why the cell that it went to is not the one.
  void describe_prey(Cell cell) {
    const Moment moment = truth_.after(done_);
    const Survey seen = survey(moment);
    const int fish = moment.board.fish(cell);
    const std::optional<int> distance = seen.distance[index_of(moment.board, cell)];
    if (fish == 0) return remark("seen.prey-water", 0, cell);
    if (!is_edible(fish, moment.shark.size))
      return remark("seen.prey-big", 0, cell, fish, moment.shark.size);
    if (!distance) return remark("seen.prey-sealed", 0, cell);
    if (*distance > seen.food[0].distance) return remark("seen.prey-far", 0, cell, *distance);
    remark(cell.row > seen.food[0].cell.row ? "seen.prey-lower" : "seen.prey-right", 0, cell);
  }

  bool has_namesake(const Slot& slot) const {
    return std::count_if(trace_.slots.begin(), trace_.slots.end(),
                         [&](const auto& other) { return other.first.name() == slot.name(); }) > 1;
  }

  bool started_elsewhere() {
    for (const Marks& marks : cast_.marks) {
      const std::optional<Inquest> inquest = look_into(run_, bites_, done_, marks);
      if (!inquest || !inquest->origin) continue;
      const Kind kind = done_ == 0 ? Kind::start : Kind::place;
      const Cell right = truth_.after(done_).board.shark();
      const int line = trace_.line(inquest->first_mark.step);
      const int written = marks.origin ? marks.origin->written(inquest->first_mark) : 0;
      const bool unmoved = done_ > 0 && inquest->origin == truth_.after(done_ - 1).board.shark();
      remark(done_ == 0 ? "seen.starts-at" : "seen.is-at", 0, right, done_);
      // What never changes may be a parameter of some call that is long over.
      if (!marks.origin || marks.origin->read(inquest->first_mark) != inquest->origin ||
          (unmoved && has_namesake(marks.origin->row.slot))) {
        blame(kind, "seen.origin", line, *inquest->origin);
      } else if (unmoved) {
        blame(kind, "seen.place-still", line, *inquest->origin, marks.origin->name());
      } else if (written == 0 && !names(source_(trace_.line(0)), marks.origin->row.slot.name())) {
        blame(kind, "seen.place-unset", line, *inquest->origin, marks.origin->name());
      } else {
        blame(kind, "seen.place", trace_.line(written), *inquest->origin, marks.origin->name());
      }
      result_.meal = std::max(done_, 1);
      return true;
    }
    return false;
  }

  /// A flaw in the search comes before the step that it leads to, and takes the blame.
  void look_inside() {
    std::optional<Inquest> chosen;
    // What one grid lacks is no flaw of the search, if another shows that it got there.
    const auto rank = [](const Inquest& it) {
      return std::pair(it.reached_prey, it.flaw.has_value());
    };
    for (const Marks& marks : cast_.marks) {
      std::optional<Inquest> inquest = look_into(run_, bites_, done_, marks);
      if (inquest && (!chosen || rank(*inquest) > rank(*chosen))) chosen = std::move(inquest);
    }
    if (!chosen) return;
    if (const std::optional<Remark>& flaw = chosen->flaw) {
      if (flaw->line > 0) result_.line = flaw->line;
      result_.left_ring_unfinished = flaw->note.key == "search.cut-short";
      result_.remarks.push_back(*flaw);
      result_.search = chosen->search;
    } else if (chosen->reached_prey) {
      const bool measured = chosen->search.has_distances;
      const Meal& right = truth_.meals[done_];
      if (result_.kind == Kind::clock) {
        if (measured) remark("search.right-trip", 0, right.cell, chosen->search.variable);
      } else if (const int size = truth_.after(done_).shark.size;
                 !cast_.size && size > Shark{}.size && right.fish + 1 == size) {
        remark("search.needs-growth", 0, right.cell, chosen->search.variable, size);
      } else {
        remark(measured ? "search.right" : "search.reached", 0, right.cell,
               chosen->search.variable);
      }
    }
  }

  /// 0 if there was none. A loop that ends right after a jump was ended by what led to that.
  int last_line_of(StepKind kind) const {
    for (int step = trace_.length() - 1; step >= 0; --step) {
      const bool follows = kind == StepKind::test && step > 0 &&
                           trace_.steps[step - 1].kind == StepKind::jump &&
                           trace_.loops.contains(trace_.steps[step].site);
      if (trace_.steps[step].kind == kind && !follows) return trace_.line(step);
    }
    return 0;
  }

  const Sighting& run_;
  const Trace& trace_;
  const Record& truth_;
  const Cast& cast_;
  const std::function<std::string(int)>& source_;
  int crash_line_;
  std::vector<Bite> bites_;
  std::vector<SeenMeal> meals_;
  int done_ = 0;  // The meals that are right.
  Observed result_;
};

}  // namespace

Cast::Cast(std::span<const Sighting> runs) {
  if (lessons_of(runs).size() < 3 || !(signs = find_meal_signs(runs))) return;
  clock = find_clock(runs, *signs);
  size = find_size(runs, *signs);
  marks = find_marks(runs, *signs);
}

std::vector<SeenMeal> Cast::meals_of(const Sighting& run) const {
  std::vector<SeenMeal> meals;
  for (const Bite& bite : signs ? signs->bites(run) : std::vector<Bite>{}) {
    meals.push_back({bite.cell, run.trace.line(bite.sample.step),
                     clock ? read_after(run, *clock, bite) : std::nullopt,
                     size ? read_after(run, *size, bite) : std::nullopt});
  }
  return meals;
}

int meals_in_common(std::span<const SeenMeal> meals, const Record& record) {
  const auto agree = [&](const SeenMeal& seen, const Meal& meal) {
    // Once both hunts are over, the size is of no use.
    const bool is_last = &seen == &meals.back() && &meal == &record.meals.back();
    return seen.cell == meal.cell && seen.time.value_or(meal.time) == meal.time &&
           (is_last || same_size(seen.size, meal.shark.size));
  };
  return static_cast<int>(
      std::mismatch(meals.begin(), meals.end(), record.meals.begin(), record.meals.end(), agree)
          .first -
      meals.begin());
}

Observed find_parting(const Sighting& run, const Cast& cast,
                      const std::function<std::string(int)>& source, int crash_line) {
  return Follower(run, cast, source, crash_line).follow();
}

}  // namespace babyshark
