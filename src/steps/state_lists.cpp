// What is in the program's queue, and which fish it holds as candidates, as its run goes on.
#include "core/grid.h"
#include "steps/state.h"

namespace babyshark {
namespace {

using Part = Change::Part;

struct Entry {
  Part part;
  EventId put;  // The last, where a struct goes in number by number.
  Cell cell;
  EventId taken = 0;
};

class Lists {
 public:
  explicit Lists(const Inquiry& in) : in_(in), trace_(in.trace) {}

  std::vector<Change> changes() {
    find_queue_entries();
    find_candidates();
    find_takings();
    std::vector<Change> changes;
    for (const Entry& entry : entries_) {
      const bool is_saved = trace_[entry.put].container == 0;
      changes.push_back({entry.put, entry.part, entry.put, in_.value_of(entry.put),
                         is_saved ? trace_.site(entry.put).text : container_name(trace_, entry.put),
                         entry.cell});
      changes.push_back({entry.taken != 0 ? entry.taken : end_of(entry), entry.part, entry.put,
                         std::nullopt, changes.back().name, entry.cell});
    }
    return changes;
  }

 private:
  void add(Part part, EventId put, Cell cell) {
    if (entry_by_put_.contains(put)) return;
    for (; trace_[put + 1].site == trace_[put].site && is_put(trace_, put + 1); ++put)
      entry_by_put_[put] = entries_.size();
    entry_by_put_[put] = entries_.size();
    entries_.push_back({part, put, cell});
  }

  void find_queue_entries() {
    const auto add_if_stored = [&](EventId put, Cell cell) {
      if (put != 0 && !trace_.is(put, SiteKind::param)) add(Part::queue, put, cell);
    };
    for (const TracedSearch& search : in_.hunt.searches) {
      const EventId seed = last_put(trace_, search.steps[0].base);
      if (seed != 0 && is_queue_like(seed)) add_if_stored(seed, search.start());
      for (const Step& step : search.steps) add_if_stored(step.push, step.to);
    }
  }

  /// The start of a search may also come from the list that the last meal was chosen from.
  bool is_queue_like(EventId put) const {
    const auto has_same_name = [&](int site) {
      const std::string& text = trace_.sites[site].text;
      return text.substr(0, text.find_first_of(".[(")) == container_name(trace_, put);
    };
    return std::any_of(in_.roles.frontier.begin(), in_.roles.frontier.end(), has_same_name);
  }

  /// The writes whose value is read after the round that made it, unlike a local variable's.
  std::set<int> sites_that_outlast_their_round() const {
    std::set<int> sites;
    for (EventId id = 1; id < trace_.size(); ++id) {
      const EventId write = trace_[id].source;
      if (trace_.is(write, SiteKind::write) &&
          !trace_.is_within(id, trace_.enclosing(write, SiteKind::round)))
        sites.insert(trace_[write].site);
    }
    return sites;
  }

  bool holds_cell(EventId item, Cell cell) const {
    const std::vector<EventId> numbers = trace_.numbers_in(item);
    return std::any_of(numbers.begin(), numbers.end(), [&](EventId row) {
      return std::any_of(numbers.begin(), numbers.end(), [&](EventId col) {
        return row != col && in_.cells.cell_at({row, col}) == cell;
      });
    });
  }

  void find_candidates() {
    auto test = in_.hunt.size_tests.begin();
    const std::set<int> savers = sites_that_outlast_their_round();
    std::size_t best = SIZE_MAX;  // The entry of the best fish so far.
    for (EventId id = in_.cells.input_end(); id < trace_.size(); ++id) {
      while (test != in_.hunt.size_tests.end() && test->compare < id) ++test;
      const bool hands_on =
          in_.roles.candidate.contains(trace_[id].site) || trace_.site(id).name == "yield";
      if (test == in_.hunt.size_tests.begin() || !hands_on ||
          in_.roles.frontier.contains(trace_[id].site) || in_.roles.meal.contains(trace_[id].site))
        continue;
      const SizeTest& last = test[-1];
      const EventId round = trace_.enclosing(last.compare, SiteKind::round);
      if (round == 0 || !trace_.is_within(id, round)) continue;
      const bool is_listed = in_.is_listing(id) && trace_.numbers_in(id).size() > 1;
      if (is_listed ? !holds_cell(id, last.cell) : in_.subject(id) != last.cell) continue;
      if (in_.is_listing(id)) {
        if (trace_.site(id).name != "yield" || is_edible(trace_.number(last.content).value_or(0),
                                                         trace_.number(last.size).value_or(0)))
          add(Part::candidate, id, last.cell);
      } else if (savers.contains(trace_[id].site) &&
                 trace_.enclosing(id, SiteKind::round) == round &&
                 (best == SIZE_MAX || entries_[best].put < round)) {
        if (best != SIZE_MAX) entries_[best].taken = std::min(id, end_of(entries_[best]));
        best = entries_.size();
        entries_.push_back({Part::candidate, id, last.cell});
      }
    }
  }

  /// An array that serves as a queue is only read, and so is a list that a loop runs over.
  void find_takings() {
    std::set<int> shrinking;
    for (EventId id = 1; id < trace_.size(); ++id) {
      const Event& event = trace_[id];
      if (event.kind == SiteKind::removal) shrinking.insert(event.container);
      if (event.kind == SiteKind::push) pushes_[event.container].push_back(id);
      if (event.action == Action::clear) clearings_[event.container].push_back(id);
    }
    for (EventId id = 1; id < trace_.size(); ++id) {
      const auto known = entry_by_put_.find(trace_[id].source);
      if (known == entry_by_put_.end()) continue;
      Entry& entry = entries_[known->second];
      const bool is_read_out =
          entry.part == Part::queue && !shrinking.contains(trace_[entry.put].container);
      if (entry.taken == 0 && id > entry.put && (trace_.is(id, SiteKind::removal) || is_read_out))
        entry.taken = id;
    }
  }

  /// For an entry that is never taken: until its list is cleared, or is not used again.
  EventId end_of(const Entry& entry) {
    const int container = trace_[entry.put].container;
    const std::vector<EventId>& clearings = clearings_[container];
    const auto clearing = std::upper_bound(clearings.begin(), clearings.end(), entry.put);
    EventId end = clearing != clearings.end() ? *clearing : trace_.size();
    const std::vector<EventId>& pushes = pushes_[container];
    const auto later = std::lower_bound(pushes.begin(), pushes.end(), end);
    const EventId last_use = std::max(entry.put, later != pushes.begin() ? later[-1] : 0);

    const auto& meals = in_.hunt.meals;
    const auto meal = std::partition_point(meals.begin(), meals.end(),
                                           [&](const auto& each) { return each.event < last_use; });
    if (meal != meals.end()) end = std::min(end, trace_.line_end(meal->event));
    const auto& searches = in_.hunt.searches;
    const auto search =
        std::partition_point(searches.begin(), searches.end(),
                             [&](const auto& each) { return each.begin() < last_use; });
    // Candidates may each have a search of their own, which they outlast.
    if (entry.part == Part::queue && search != searches.end()) end = std::min(end, search->begin());
    return end;
  }

  const Inquiry& in_;
  const Trace& trace_;
  std::vector<Entry> entries_;
  std::map<EventId, std::size_t> entry_by_put_;
  std::map<int, std::vector<EventId>> pushes_, clearings_;  // By container.
};

}  // namespace

std::vector<Change> list_changes(const Inquiry& in) { return Lists(in).changes(); }

}  // namespace babyshark
