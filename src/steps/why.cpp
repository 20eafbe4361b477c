#include "steps/why.h"

#include "core/strings.h"
#include "observe/decisions.h"
#include "steps/conditions.h"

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
  Reasons(const RunFacts& facts, Span span)
      : facts_(facts), in_(facts.in), trace_(in_.trace), span_(span) {}

  std::map<Cell, std::vector<Reason>> find() {
    if (span_.search != nullptr) add_search(*span_.search);
    for (const auto& [cell, begin, end, test] : facts_.dropped) {
      if (begin < span_.begin || begin >= span_.end || reasons_.contains(cell)) continue;
      add_condition(cell, test);
      add(cell, test, "why.dropped");
    }
    for (const SizeTest& test : in_.hunt.size_tests) {
      if (test.compare < span_.begin || test.compare >= span_.end) continue;
      if (!reasons_.contains(test.cell)) add_condition(test.cell, test.compare);
    }
    if (span_.search != nullptr) add_left_in_queue(span_.search->end() - 1);
    add_candidates();
    if (span_.meal != nullptr) {
      add(span_.meal->cell, span_.meal->event, "why.eaten", trace_.line(span_.meal->event));
    }
    for (auto& [cell, reasons] : reasons_) {
      std::stable_sort(reasons.begin(), reasons.end(),
                       [](const Reason& a, const Reason& b) { return a.step < b.step; });
    }
    return std::move(reasons_);
  }

 private:
  /// The step's number is the sentence's first value. A cell that is listed twice loses once.
  void add(Cell cell, EventId event, std::string_view key, const auto&... values) {
    const int step = facts_.timeline.step_of(event);
    const Note sentence = evidence(key, step + 1, values...);
    std::vector<Reason>& reasons = reasons_[cell];
    std::erase_if(reasons, [&](const Reason& earlier) {
      return earlier.sentence.key == key && earlier.sentence.values == sentence.values;
    });
    reasons.push_back({sentence, step});
  }

  void add_condition(Cell cell, EventId event) {
    const auto [code, values, held, is_whole] = part_of_condition(in_, event);
    const std::string shown = "`" + code + "`" + (values.empty() ? "" : " (" + values + ")");
    const std::string_view outcome = held ? "why.held" : "why.failed";
    if (!code.empty()) add(cell, event, outcome, trace_.line(event), shown);
  }

  void add_search(const TracedSearch& search) {
    const bool is_stale = is_left_over(trace_, search.steps[0], span_.last_meal);
    add(search.start(), start_of(in_.hunt, search), is_stale ? "why.left-over" : "why.start");
    std::map<Cell, const Step*> telling;  // The step that entered the cell, or else the first.
    for (const Step& step : search.steps) {
      const Step*& known = telling[step.to];
      if (known == nullptr || (step.entered && !known->entered)) known = &step;
    }
    if (!is_stale) telling.erase(search.start());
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
    const bool is_kept =
        (span_.meal != nullptr && span_.meal->cell == step.to) ||
        std::any_of(facts_.candidates.begin(), facts_.candidates.end(), [&](const Candidate& each) {
          return each.put >= step.begin && each.put < step.end && each.cell == step.to;
        });
    // With no queue recognised, it may have been entered in a way that was not seen.
    const bool is_refused = !is_kept && !in_.roles.frontier.empty();
    const EventId test = refusing_test(in_, step);
    if (test != 0) add_condition(step.to, test);
    add(step.to, test != 0 ? test : step.begin, is_refused ? "why.refused" : "why.looked",
        step.from);
    if (const EventId mark = is_refused ? mark_read_by(in_, test) : 0) {
      const bool is_stale =
          span_.search != in_.hunt.searches.data() && mark < span_.search[-1].end();
      add(step.to, mark, is_stale ? "why.marked-earlier" : "why.marked", trace_.line(mark));
    }
  }

  /// Those that are there at `last_look`, and are not taken before the meal.
  void add_left_in_queue(EventId last_look) {
    const auto after = [&](EventId event) {
      return std::partition_point(facts_.queue.begin(), facts_.queue.end(),
                                  [&](const Change& it) { return it.event <= event; });
    };
    if (after(last_look) == facts_.queue.begin()) return;
    const Change& queue = after(last_look)[-1];
    const auto later = std::span(after(last_look), after(std::max(last_look, span_.end - 1)));
    const auto end =
        std::find_if(later.begin(), later.end(), [](const Change& it) { return !it.value; });
    const std::vector<Change::Item>& left = end != later.begin() ? end[-1].items : queue.items;
    for (const Change::Item& item : queue.items) {
      if (item.cell && std::count(left.begin(), left.end(), item) > 0)
        add(*item.cell, last_look, "why.left-in-queue", queue.name);
    }
  }

  void add_candidates() {
    const EventId end = span_.meal != nullptr ? span_.meal->event : trace_.size();
    for (const Candidate& each : facts_.candidates) {
      if (each.put <= span_.last_meal || each.put >= end) continue;
      add(each.cell, each.put, "why.candidate", keeper_of(trace_, each), trace_.line(each.put));
      const Candidate* const next = &each != &facts_.candidates.back() ? &each + 1 : nullptr;
      if (span_.meal == nullptr || span_.meal->cell == each.cell) continue;
      if (!each.is_listed && next != nullptr && next->put < end && next->cell != each.cell) {
        add(each.cell, next->put, "why.replaced", trace_.line(next->put));
      } else {
        add_loss(each);
      }
    }
  }

  void add_loss(const Candidate& loser) {
    const TracedMeal& meal = *span_.meal;
    const Cell cell = loser.cell;
    const int list = trace_[loser.put].container;
    // A sort counts only if the meal then came out of what was sorted.
    const std::vector<EventId> route = trace_.route(meal.at.row);
    const EventId choice = in_.last_between(loser.put, meal.event, [&](EventId id) {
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

  const RunFacts& facts_;
  const Inquiry& in_;
  const Trace& trace_;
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
        spans.back().end = start_of(hunt, *search);
        spans.push_back({start_of(hunt, *search), end, nullptr, meal, begin});
      }
      spans.back().search = &*search;
    }
  }
  return spans;
}

}  // namespace

std::vector<TimelineSearch> explain_searches(const RunFacts& facts) {
  const TracedHunt& hunt = facts.in.hunt;
  std::vector<TimelineSearch> searches;
  for (const Span& span : spans_of(hunt)) {
    const EventId start = span.search != nullptr ? start_of(hunt, *span.search) : span.begin;
    const bool is_whole = span.end < hunt.run.trace.size() || !hunt.run.trace.capped;
    searches.push_back(
        {.first_step = searches.empty() ? 0 : facts.timeline.step_of(start),
         .meals = static_cast<int>(span.meal != nullptr ? span.meal - hunt.meals.data()
                                                        : std::ssize(hunt.meals)),
         .chosen = span.meal != nullptr ? std::optional(span.meal->cell) : std::nullopt,
         .reasons = Reasons(facts, span).find(),
         .otherwise = {span.search != nullptr && is_whole ? "why.never" : "why.not-seen"}});
  }
  return searches;
}

}  // namespace babyshark
