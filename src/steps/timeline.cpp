#include "steps/timeline.h"

#include "steps/board.h"
#include "steps/conditions.h"
#include "steps/lists.h"
#include "steps/looks.h"
#include "steps/marks.h"
#include "steps/why.h"

namespace babyshark {
namespace {

using Remarks = std::multimap<EventId, Note>;

/// The one item that `longer` has and `shorter` lacks, if that is how they differ.
std::optional<Cell> extra_cell(const Change& longer, const Change& shorter) {
  if (!longer.value || !shorter.value || longer.items.size() != shorter.items.size() + 1)
    return std::nullopt;
  std::vector<Change::Item> rest = longer.items;
  for (const Change::Item& item : shorter.items) {
    const auto same = std::find(rest.begin(), rest.end(), item);
    if (same == rest.end()) return std::nullopt;
    rest.erase(same);
  }
  return rest[0].cell;
}

/// What the learner is told of a step, besides seeing what it changes.
Remarks remarks_on(const Inquiry& in, std::span<const Change> queue,
                   std::span<const Candidate> candidates) {
  const TracedHunt& hunt = in.hunt;
  Remarks remarks;
  for (const TracedSearch& search : hunt.searches)
    remarks.emplace(start_of(hunt, search), evidence("step.search", search.start()));
  for (std::size_t i = 1; i < queue.size(); ++i) {
    const Change& change = queue[i];
    if (in.trace.site(change.event).text == change.name) continue;  // It is another list now.
    if (const std::optional<Cell> cell = extra_cell(change, queue[i - 1]))
      remarks.emplace(change.event, evidence("step.queues", *cell, change.name));
    if (const std::optional<Cell> cell = extra_cell(queue[i - 1], change))
      remarks.emplace(change.event, evidence("step.takes", *cell, change.name));
  }
  for (const Candidate& each : candidates)
    remarks.emplace(each.put, evidence("step.candidate", each.cell, keeper_of(in.trace, each)));
  for (const TracedMeal& meal : hunt.meals)
    remarks.emplace(meal.event, evidence("step.meal", &meal - hunt.meals.data() + 1, meal.cell));
  for (const EventId print : hunt.prints) {
    remarks.emplace(print, print == hunt.answer_print
                               ? evidence("step.prints", in.value_of(hunt.answer))
                               : evidence("step.prints-more"));
  }
  return remarks;
}

std::vector<Change> output_changes(const TracedRun& run) {
  const Trace& trace = run.trace;
  std::vector<Change> changes;
  for (EventId id = 1; id < trace.size() && changes.size() < run.printed.size(); ++id) {
    const bool prints =
        trace.is(id, SiteKind::call, "print") || trace.is(id, SiteKind::call, "flush");
    const int key = static_cast<int>(changes.size());
    if (prints || id == trace.size() - 1)
      changes.push_back({id, Change::Part::output, key, run.printed[key]});
  }
  std::erase_if(changes, [](const Change& change) { return change.value == ""; });
  return changes;
}

class StepCutter {
 public:
  StepCutter(const Inquiry& in, std::vector<Change> changes, Remarks remarks,
             std::span<const Dropped> dropped)
      : in_(in),
        trace_(in.trace),
        changes_(std::move(changes)),
        remarks_(std::move(remarks)),
        dropped_(dropped) {
    std::stable_sort(changes_.begin(), changes_.end(),
                     [](const Change& a, const Change& b) { return a.event < b.event; });
    for (const TracedSearch& search : in.hunt.searches)
      looks_.insert(looks_.end(), search.steps.begin(), search.steps.end());
  }

  std::vector<TimelineStep> cut() {
    for (EventId id = 1; id < trace_.size(); ++id) {
      if (starts_step(id)) finish_step(id);
      take_in(id);
    }
    finish_step(trace_.size());
    if (steps_.empty()) steps_.push_back(std::exchange(step_, {}));
    for (Change& change : step_.changes) {  // The end of the run takes every variable out of scope.
      if (change.value) steps_.back().changes.push_back(std::move(change));
    }
    steps_[0].begin = 0;
    return std::move(steps_);
  }

 private:
  bool starts_step(EventId id) const {
    if (trace_.is(id, SiteKind::constant) || trace_.line(id) == 0) return false;
    // A whole loop may be on one line.
    return trace_.line(id) != step_.line ||
           (trace_.is(id, SiteKind::round) && (step_.judged || !step_.conditions.empty()));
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
      // A variable that merely comes into scope, or goes out of it, waits for the next step.
      const bool is_by_call = trace_.is(change.event, SiteKind::call);
      is_worth_showing_ =
          is_worth_showing_ || (change.value && change.event != 0 &&
                                (change.part != Change::Part::variable || is_by_call));
      step_.changes.push_back(std::move(change));
    }
    for (auto [at, end] = remarks_.equal_range(id); at != end; ++at) {
      step_.remarks.push_back(at->second);
      is_worth_showing_ = true;
    }
    if (step_.meals < std::ssize(in_.hunt.meals) && in_.hunt.meals[step_.meals].event == id)
      ++step_.meals;
    note_cell(id);

    note_condition(id);
    const SiteKind kind = trace_[id].kind;
    is_worth_showing_ =
        is_worth_showing_ || kind == SiteKind::test || kind == SiteKind::jump ||
        ((assigns(trace_.site(id)) || kind == SiteKind::push) && !is_in_constructor(trace_, id)) ||
        (kind == SiteKind::leave && trace_.site(id).name != "end") ||
        trace_[id].action == Action::sort || trace_.line(id) == in_.hunt.run.crash_line;
  }

  void note_condition(EventId id) {
    const bool is_test = trace_.is(id, SiteKind::test);
    if (!is_test && (!trace_.is(id, SiteKind::compare) || trace_.is(id + 1, SiteKind::test)))
      return;
    if (Condition part = part_of_condition(in_, id); !part.code.empty())
      step_.conditions.push_back(std::move(part));
    if (std::optional<Condition> whole = is_test ? whole_condition(in_, id) : std::nullopt)
      step_.conditions.push_back(std::move(*whole));
  }

  void note_cell(EventId id) {
    while (!dropped_.empty() && dropped_[0].end <= id) dropped_ = dropped_.subspan(1);
    if (!dropped_.empty() && dropped_[0].begin <= id) step_.judged = dropped_[0].cell;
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
  Remarks remarks_;
  std::span<const Dropped> dropped_;  // Those that are not yet over.
  std::vector<Step> looks_;
  std::vector<TimelineStep> steps_;
  TimelineStep step_;
  std::optional<Cell> compared_;  // The last cell whose content was compared, outside a search,
  EventId compared_in_ = 0;       // and the round in which that was.
  bool is_worth_showing_ = false;
};

/// That whose values the report quotes, or else the last run of the line.
int step_that_shows(const Timeline& timeline, const Cause& cause) {
  if (cause.event != 0) return timeline.step_of(cause.event);
  const auto found =
      std::find_if(timeline.steps.rbegin(), timeline.steps.rend(),
                   [&](const TimelineStep& step) { return step.line == cause.line(); });
  return static_cast<int>(timeline.steps.rend() -
                          (found != timeline.steps.rend() ? found : timeline.steps.rbegin())) -
         1;
}

/// The fish that it should have eaten, unless the cause is about the cell that is being judged.
std::optional<Cell> cell_to_ask_about(const TracedHunt& hunt, const Timeline& timeline,
                                      const Cause& cause) {
  using enum Cause::Kind;
  const TimelineStep& step = timeline.steps[timeline.cause_step];
  const int right = timeline.right_meals;
  const bool is_about_choice = !step.judged || cause.kind == first_fish ||
                               cause.kind == wrong_order || cause.kind == search_cut_short;
  return is_about_choice && right >= 0 && step.meals <= right + 1 && right < hunt.right.count()
             ? hunt.right.meals[right].cell
             : step.judged;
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

}  // namespace

int Timeline::step_of(EventId event) const {
  const auto after = std::partition_point(
      steps.begin(), steps.end(), [&](const TimelineStep& step) { return step.begin <= event; });
  return static_cast<int>(after - steps.begin()) - 1;
}

Timeline make_timeline(std::span<const TracedRun> runs, const std::optional<Cause>& cause) {
  auto [hunts, roles] = observe(runs);
  TracedHunt& hunt = hunts[0];
  if (roles.ignores_input) hunt.searches.clear();  // They are of a board that is not the one drawn.
  const Trace& trace = hunt.run.trace;
  const Divergence whole_run = {.end = trace.size(), .moment = hunt.right.start};
  const Inquiry in = {hunt, roles, whole_run};
  const std::vector<Variable> variables = variables_of(trace);
  const std::vector<Candidate> candidates = find_candidates(in);
  const std::vector<Dropped> dropped = find_dropped(hunts);
  const std::vector<Change> queue = queue_changes(in, variables);
  std::vector<Change> changes = queue;
  const auto add = [&](std::vector<Change> more) {
    std::move(more.begin(), more.end(), std::back_inserter(changes));
  };
  add(candidate_changes(in, variables, candidates));
  add(board_changes(in));
  add(mark_changes(in, variables));
  add(variable_changes(variables));
  add(output_changes(hunt.run));

  Timeline timeline = {
      .board = hunt.run.board,
      .steps = StepCutter(in, std::move(changes), remarks_on(in, queue, candidates), dropped).cut(),
      .right_meals = hunt.has_meals ? count_right_meals(hunt) : -1,
      .is_cut_short = trace.capped};
  timeline.searches = explain_searches({in, timeline, queue, candidates, dropped});
  if (!cause) return timeline;
  timeline.cause_step = step_that_shows(timeline, *cause);
  timeline.asked_first = cell_to_ask_about(hunt, timeline, *cause);
  return timeline;
}

}  // namespace babyshark
