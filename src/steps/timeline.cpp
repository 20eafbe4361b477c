#include "steps/timeline.h"

#include "steps/state.h"

namespace babyshark {
namespace {

/// What the learner is told of a change, besides seeing it.
std::optional<Note> remark_on(const Trace& trace, const Change& change) {
  if (!change.cell) return std::nullopt;
  const bool is_taken = trace[change.event].source != 0 && trace[change.event].container != 0 &&
                        !trace.is(change.event, SiteKind::store);
  if (change.part == Change::Part::queue && (change.value || is_taken))
    return evidence(change.value ? "step.queues" : "step.takes", *change.cell, change.name);
  if (change.part == Change::Part::candidate && change.value)
    return evidence("step.candidate", *change.cell, change.name);
  return std::nullopt;
}

class StepCutter {
 public:
  StepCutter(const Inquiry& in, std::vector<Change> changes)
      : in_(in), trace_(in.trace), changes_(std::move(changes)) {
    std::stable_sort(changes_.begin(), changes_.end(),
                     [](const Change& a, const Change& b) { return a.event < b.event; });
    for (const TracedSearch& search : in.hunt.searches) {
      remarks_.emplace(search.begin(), evidence("step.search", search.start()));
      for (const Step& step : search.steps) looks_.push_back(step);
    }
    for (const TracedMeal& meal : in.hunt.meals)
      remarks_.emplace(meal.event,
                       evidence("step.meal", &meal - in.hunt.meals.data() + 1, meal.cell));
    for (const EventId print : in.hunt.prints) {
      remarks_.emplace(print, print == in.hunt.answer_print
                                  ? evidence("step.prints", in.value_of(in.hunt.answer))
                                  : evidence("step.prints-more"));
    }
  }

  std::vector<TimelineStep> cut() {
    for (EventId id = 1; id < trace_.size(); ++id) {
      if (starts_step(id)) finish_step(id);
      take_in(id);
    }
    finish_step(trace_.size());
    if (steps_.empty()) steps_.push_back(step_);
    steps_[0].begin = 0;
    return std::move(steps_);
  }

 private:
  bool starts_step(EventId id) const {
    if (trace_.is(id, SiteKind::constant) || trace_.line(id) == 0) return false;
    // A whole loop may be on one line.
    return trace_.line(id) != step_.line || (trace_.is(id, SiteKind::round) && step_.judged);
  }

  void finish_step(EventId next) {
    const int meals = step_.meals;
    if (is_worth_showing_) {
      steps_.push_back(std::move(step_));
      step_ = {};
    }
    step_ = {.begin = next,
             .line = trace_.line(next),
             .meals = meals,
             .changes = std::move(step_.changes)};
    is_worth_showing_ = false;
  }

  void take_in(EventId id) {
    for (; next_change_ < changes_.size() && changes_[next_change_].event <= id; ++next_change_) {
      Change& change = changes_[next_change_];
      if (const std::optional<Note> remark = remark_on(trace_, change))
        step_.remarks.push_back(*remark);
      // A variable that is merely read, or goes out of scope, waits for the next step.
      is_worth_showing_ =
          is_worth_showing_ || (change.part != Change::Part::variable && change.event != 0);
      step_.changes.push_back(std::move(change));
    }
    for (auto [at, end] = remarks_.equal_range(id); at != end; ++at) {
      step_.remarks.push_back(at->second);
      is_worth_showing_ = true;
    }
    if (step_.meals < std::ssize(in_.hunt.meals) && in_.hunt.meals[step_.meals].event == id)
      ++step_.meals;
    note_cell(id);

    constexpr std::size_t most_conditions = 8;
    const SiteKind kind = trace_[id].kind;
    if (kind == SiteKind::test && step_.conditions.size() < most_conditions) {
      if (Condition condition = condition_of(in_, id); !condition.code.empty())
        step_.conditions.push_back(std::move(condition));
    }
    is_worth_showing_ =
        is_worth_showing_ || kind == SiteKind::test || kind == SiteKind::jump ||
        ((assigns(trace_.site(id)) || kind == SiteKind::push) && !is_in_constructor(trace_, id)) ||
        (kind == SiteKind::leave && trace_.site(id).name != "end") ||
        trace_[id].action == Action::sort || trace_.line(id) == in_.hunt.run.crash_line;
  }

  void note_cell(EventId id) {
    if (const Step* const look = step_around(looks_, id)) {
      step_.judged = look->to;
      step_.from = look->from;
    } else if (id > in_.cells.input_end() && trace_.is(id, SiteKind::compare)) {
      if (const std::optional<Cell> cell = in_.cells.content(in_.content_in(id)))
        std::tie(compared_, compared_in_) = std::pair(cell, trace_.enclosing(id, SiteKind::round));
    }
    // What follows a comparison in its round is about the same cell.
    if (!step_.from && compared_in_ != 0 && trace_.enclosing(id, SiteKind::round) == compared_in_)
      step_.judged = compared_;
  }

  const Inquiry& in_;
  const Trace& trace_;
  std::vector<Change> changes_;
  std::size_t next_change_ = 0;
  std::multimap<EventId, Note> remarks_;
  std::vector<Step> looks_;
  std::vector<TimelineStep> steps_;
  TimelineStep step_;
  std::optional<Cell> compared_;  // The last cell whose content was compared, outside a search,
  EventId compared_in_ = 0;       // and the round in which that was.
  bool is_worth_showing_ = false;
};

/// The last run of a blamed line before things went wrong. One about the fish in question is best.
int step_that_shows(const TracedHunt& hunt, const Timeline& timeline, const Cause& cause) {
  if (cause.event != 0) return timeline.step_of(cause.event);
  const std::optional<Divergence> divergence = find_divergence(hunt);
  const int meals = divergence ? divergence->meals : 0;
  const TracedMeal* const meal = meals < std::ssize(hunt.meals) ? &hunt.meals[meals] : nullptr;
  const int first = timeline.step_of(divergence ? divergence->begin : 0);
  constexpr int longest_wait = 2000;  // An endless loop shows as well soon after its start.
  int last = timeline.step_of(meal != nullptr ? std::max(meal->event, meal->clock) : INT32_MAX);
  if (meal == nullptr && timeline.is_cut_short) last = std::min(last, first + longest_wait);

  const auto last_on = [&](int line, std::optional<Cell> cell) {
    int step = last;
    while (step >= (cell ? first : 0) &&
           (timeline.steps[step].line != line || (cell && timeline.steps[step].judged != cell)))
      --step;
    return step >= (cell ? first : 0) ? step : -1;
  };
  for (const int line : cause.lines) {
    for (const std::optional<Cell> cell :
         {meal != nullptr ? std::optional(meal->cell) : std::nullopt,
          divergence ? divergence->expected() : std::nullopt}) {
      if (const int step = cell ? last_on(line, cell) : -1; step >= 0) return step;
    }
    if (const int step = last_on(line, std::nullopt); step >= 0) return step;
  }
  return last;
}

int count_right_meals(const TracedHunt& hunt) {
  const auto is_same = [](const TracedMeal& own, const Meal& right) {
    return own.cell == right.cell;
  };
  return static_cast<int>(std::mismatch(hunt.meals.begin(), hunt.meals.end(),
                                        hunt.right.meals.begin(), hunt.right.meals.end(), is_same)
                              .first -
                          hunt.meals.begin());
}

Timeline timeline_of(const TracedHunt& hunt, const Roles& roles,
                     const std::optional<Cause>& cause) {
  const Trace& trace = hunt.run.trace;
  const Divergence whole_run = {.end = trace.size(), .moment = hunt.right.start};
  const Inquiry in = {hunt, roles, whole_run};
  const std::vector<Change> lists = list_changes(in);
  std::vector<Change> changes = lists;
  for (const auto find : {board_changes, variable_changes}) {
    for (Change& change : find(in)) changes.push_back(std::move(change));
  }
  Timeline timeline = {.board = hunt.run.board,
                       .steps = StepCutter(in, std::move(changes)).cut(),
                       .right_meals = hunt.has_meals ? count_right_meals(hunt) : -1,
                       .is_cut_short = trace.capped};
  add_reasons(in, lists, timeline);
  if (!cause) return timeline;
  timeline.cause_step = step_that_shows(hunt, timeline, *cause);
  const TimelineStep& step = timeline.steps[timeline.cause_step];
  if (cause->event != 0) {
    timeline.asked_first = step.judged;
  } else if (step.meals <= timeline.right_meals + 1 && timeline.right_meals >= 0 &&
             timeline.right_meals < hunt.right.count()) {
    timeline.asked_first = hunt.right.meals[timeline.right_meals].cell;
  }
  return timeline;
}

}  // namespace

Condition condition_of(const Inquiry& in, EventId id) {
  const Trace& trace = in.trace;
  const EventId tested = trace.is(id, SiteKind::test) ? trace.operand(id, 0) : id;
  const Site& site = trace.site(tested);
  const EventId outcome = trace.is(tested, SiteKind::compare) ? tested : id;
  Condition condition = {site.text, in.value_of(tested), trace.number(outcome) != 0};
  if (trace.is(tested, SiteKind::compare)) {
    const std::string left = in.value_of(trace.operand(tested, 0));
    const std::string right = in.value_of(trace.operand(tested, 1));
    const bool is_known = !left.empty() && !right.empty();
    condition.values = site.name.ends_with("in") ? left
                       : is_known                ? left + " " + site.name + " " + right
                                                 : "";
  } else if (trace.object(tested) != 0 || is_any_of(condition.values, {"0", "1"})) {
    condition.values.clear();  // It is only true or false.
  }
  return condition;
}

int Timeline::step_of(EventId event) const {
  const auto after = std::partition_point(
      steps.begin(), steps.end(), [&](const TimelineStep& step) { return step.begin <= event; });
  return static_cast<int>(after - steps.begin()) - 1;
}

Timeline make_timeline(std::span<const TracedRun> runs, const std::optional<Cause>& cause) {
  const auto [hunts, roles] = observe(runs);
  return timeline_of(hunts[0], roles, cause);
}

}  // namespace babyshark
