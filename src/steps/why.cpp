// What each search did with each cell, and why.
#include "core/grid.h"
#include "observe/decisions.h"
#include "steps/state.h"

namespace babyshark {
namespace {

/// The events that one `TimelineSearch` covers.
struct Span {
  EventId begin, end;
  const TracedSearch* search;  // Or null.
  const TracedMeal* meal;      // That follows, or null.
  EventId last_meal;           // Or 0.
};

class Reasons {
 public:
  Reasons(const Inquiry& in, std::span<const Change> lists, const Timeline& timeline, Span span)
      : in_(in), trace_(in.trace), lists_(lists), timeline_(timeline), span_(span) {}

  std::map<Cell, std::vector<Reason>> find() {
    if (span_.search != nullptr) add_search(*span_.search);
    for (const SizeTest& test : in_.hunt.size_tests) {
      if (test.compare < span_.begin || test.compare >= span_.end) continue;
      if (!reasons_.contains(test.cell)) add_condition(test.cell, test.compare);
    }
    add_lists();
    if (span_.meal != nullptr) {
      add(span_.meal->cell, span_.meal->event, "why.eaten", trace_.line(span_.meal->event));
    }
    return std::move(reasons_);
  }

 private:
  /// The step's number is the sentence's first value. A cell that is listed twice loses once.
  void add(Cell cell, EventId event, std::string_view key, const auto&... values) {
    const int step = timeline_.step_of(event);
    const Note sentence = evidence(key, step + 1, values...);
    std::vector<Reason>& reasons = reasons_[cell];
    std::erase_if(reasons, [&](const Reason& earlier) {
      return earlier.sentence.key == key && earlier.sentence.values == sentence.values;
    });
    reasons.push_back({sentence, step});
  }

  void add_condition(Cell cell, EventId event) {
    const auto [code, values, held] = condition_of(in_, event);
    const std::string shown = "`" + code + "`" + (values.empty() ? "" : " (" + values + ")");
    const std::string_view outcome = held ? "why.held" : "why.failed";
    if (!code.empty()) add(cell, event, outcome, trace_.line(event), shown);
  }

  void add_search(const TracedSearch& search) {
    add(search.start(), search.begin(), "why.start");
    std::map<Cell, const Step*> telling;  // The step that entered the cell, or else the first.
    for (const Step& step : search.steps) {
      const Step*& known = telling[step.to];
      if (known == nullptr || (step.entered && !known->entered)) known = &step;
    }
    telling.erase(search.start());
    for (const auto& [cell, step] : telling) {
      if (step->entered) {
        add_entry(*step);
      } else {
        add_refusal(*step);
      }
    }
  }

  void add_entry(const Step& step) {
    add(step.to, step.push != 0 ? step.push : step.begin, "why.entered", step.from);
    EventId admitting = 0;
    for (const EventId test : deciders_before_push(in_, step)) {
      if (step.push != 0 && test > step.push) break;
      // Its comparison with the size says more than a test of the marks.
      if (admitting == 0 || !in_.roles.size_operand.contains(trace_[admitting].site))
        admitting = test;
    }
    if (admitting != 0) add_condition(step.to, admitting);
  }

  void add_refusal(const Step& step) {
    const bool is_kept = (span_.meal != nullptr && span_.meal->cell == step.to) ||
                         std::any_of(lists_.begin(), lists_.end(), [&](const Change& change) {
                           return change.event >= step.begin && change.event < step.end &&
                                  change.value && change.cell == step.to;
                         });
    // With no queue recognised, it may have been entered in a way that was not seen.
    const bool is_refused = !is_kept && !in_.roles.frontier.empty();
    const EventId test = refusing_test(in_, step);
    add(step.to, test != 0 ? test : step.begin, is_refused ? "why.refused" : "why.looked",
        step.from);
    if (test == 0) return;
    add_condition(step.to, test);
    if (const EventId mark = is_refused ? mark_read_by(in_, test) : 0) {
      const bool is_stale =
          span_.search != in_.hunt.searches.data() && mark < span_.search[-1].end();
      add(step.to, mark, is_stale ? "why.marked-earlier" : "why.marked", trace_.line(mark));
    }
  }

  void add_lists() {
    for (std::size_t i = 0; i + 1 < lists_.size(); i += 2) {  // Each entry is added, then removed.
      const Change &added = lists_[i], &removed = lists_[i + 1];
      const Cell cell = added.cell.value_or(Cell{});
      if (added.part == Change::Part::queue) {
        const EventId end = span_.search != nullptr ? span_.search->end() : 0;
        if (added.event < end && removed.event >= end && !was_taken(added, removed))
          add(cell, end - 1, "why.left-in-queue", added.name);
      } else {
        add(cell, added.event, "why.candidate", added.name, trace_.line(added.event));
        if (span_.meal != nullptr && span_.meal->cell != cell) add_loss(cell, added, removed);
      }
    }
  }

  EventId end_of_choice() const { return span_.meal != nullptr ? span_.meal->event : span_.end; }

  bool was_taken(const Change& added, const Change& removed) const {
    return trace_[removed.event].source != 0 && removed.event < end_of_choice() &&
           trace_[removed.event].container == trace_[added.event].container;
  }

  void add_loss(Cell cell, const Change& added, const Change& removed) {
    const TracedMeal& meal = *span_.meal;
    const int list = trace_[added.event].container;
    if (list == 0 && trace_[removed.event].site == trace_[added.event].site)
      return add(cell, removed.event, "why.replaced", trace_.line(removed.event));
    // A sort counts only if the meal then came out of what was sorted.
    const std::vector<EventId> route = trace_.route(meal.at.row);
    const EventId choice = in_.last_between(added.event, meal.event, [&](EventId id) {
      const Event& call = trace_[id];
      if (call.container != list || list == 0) return false;
      const bool makes_copy = is_any_of(trace_.site(id).name, {"sorted", "toSorted"});
      return std::any_of(route.begin(), route.end(), [&](EventId carrier) {
        return call.action == Action::sort
                   ? carrier > id &&
                         trace_[carrier].container == (makes_copy ? trace_.object(id) : list)
                   : call.action == Action::pick && carrier == id;
      });
    });
    if (choice == 0) return add(cell, meal.event, "why.not-chosen", meal.cell);
    add(cell, choice, trace_[choice].action == Action::sort ? "why.lost-sort" : "why.lost-pick",
        meal.cell, trace_.line(choice));
  }

  const Inquiry& in_;
  const Trace& trace_;
  std::span<const Change> lists_;
  const Timeline& timeline_;
  Span span_;
  std::map<Cell, std::vector<Reason>> reasons_;
};

std::vector<Span> spans_of(const TracedHunt& hunt) {
  std::vector<Span> spans;
  auto search = hunt.searches.begin();
  for (std::size_t i = 0; i <= hunt.meals.size(); ++i) {
    const TracedMeal* const meal = i < hunt.meals.size() ? &hunt.meals[i] : nullptr;
    const EventId begin = i > 0 ? hunt.meals[i - 1].event : 0;
    const EventId end = meal != nullptr ? meal->event : hunt.run.trace.size();
    spans.push_back({begin, end, nullptr, meal, begin});
    for (; search != hunt.searches.end() && search->begin() < end; ++search) {
      if (spans.back().search != nullptr) {
        spans.back().end = search->begin();
        spans.push_back({search->begin(), end, nullptr, meal, begin});
      }
      spans.back().search = &*search;
    }
  }
  return spans;
}

/// The pairs of changes for what a span queues, and for the candidates of the meal that follows.
std::vector<Change> entries_near(std::span<const Change> lists, const Span& span) {
  std::vector<Change> near;
  for (std::size_t i = 0; i + 1 < lists.size(); i += 2) {
    const EventId added = lists[i].event;
    const bool is_near =
        lists[i].part == Change::Part::queue
            ? added >= span.begin && added < span.end
            : added > span.last_meal && (span.meal == nullptr || added < span.meal->event);
    if (is_near) near.insert(near.end(), {lists[i], lists[i + 1]});
  }
  return near;
}

}  // namespace

void add_reasons(const Inquiry& in, std::span<const Change> lists, Timeline& timeline) {
  for (const Span& span : spans_of(in.hunt)) {
    const EventId start = span.search != nullptr ? span.search->begin() : span.begin;
    const bool is_whole = span.end < in.trace.size() || !in.trace.capped;
    timeline.searches.push_back(
        {.first_step = timeline.searches.empty() ? 0 : timeline.step_of(start),
         .meals = static_cast<int>(span.meal != nullptr ? span.meal - in.hunt.meals.data()
                                                        : std::ssize(in.hunt.meals)),
         .reasons = Reasons(in, entries_near(lists, span), timeline, span).find(),
         .otherwise = {span.search != nullptr && is_whole ? "why.never" : "why.not-seen"}});
  }
}

}  // namespace babyshark
