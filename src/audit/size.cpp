// The shark's size, as the program's own tests read it, against the size that its meals give.
#include "audit/checks.h"
#include "core/grid.h"

namespace babyshark {
namespace {

using Kind = Cause::Kind;

/// Past the biggest fish, one size is as good as another.
bool is_same_size(int seen, int right) {
  return seen == right || std::min(seen, right) > original_max_fish;
}

class SizeCheck {
 public:
  /// `size` is the first that is wrong, after `meals` meals.
  SizeCheck(const Inquiry& in, EventId size, int meals)
      : in_(in),
        size_(size),
        meals_(meals),
        since_(meals > 1 ? in.hunt.meals[meals - 2].size_after : 0),
        before_(in.hunt.right.after(std::max(meals - 1, 0)).shark),
        right_(in.hunt.right.after(meals).shark.size) {}

  MaybeCause explain() const {
    const EventId origin = trace_.origin(size_);
    const bool is_initial = meals_ == 0
                                ? trace_.is_constant(size_)
                                : trace_.number(size_) == Shark{}.size &&
                                      (trace_.is_constant(size_) ||
                                       origin == trace_.origin(in_.hunt.size_tests[0].size));
    const bool is_grown = in_.roles.growth.contains(trace_[first_write()].site) ||
                          in_.roles.growth.contains(trace_[origin].site);
    if (!is_initial && !is_grown) return overwritten();
    if (meals_ == 0 && is_initial)
      return in_.blame(Kind::start_size, {trace_.line(origin)}, {symptom(), set_on()});
    return trace_.number(size_) < right_ ? too_small() : too_large();
  }

 private:
  Note symptom() const {
    if (meals_ == 0)
      return evidence("evidence.size-at-start", trace_.line(size_), in_.quoted(size_),
                      in_.value_of(size_), right_);
    return evidence("evidence.size", trace_.line(size_), in_.quoted(size_), in_.value_of(size_),
                    meals_, right_);
  }
  Note set_on() const {
    return evidence("evidence.set-on", in_.quoted(size_), in_.value_of(size_),
                    trace_.line(in_.setter(size_)));
  }

  EventId first_write() const {
    EventId write = 0;
    for (EventId id = size_; id != 0; id = trace_[id].source) {
      if (assigns(trace_.site(id))) write = id;
    }
    return write;
  }

  /// The size is neither the first one nor a grown one: it came out of something else.
  MaybeCause overwritten() const {
    EventId last_write = 0;
    for (const EventId id : trace_.route(size_)) {
      const SiteKind kind = trace_.site(id).kind;
      const bool writes = kind == SiteKind::write || kind == SiteKind::store;
      if (writes && (last_write == 0 || trace_.site(id).name.starts_with("::") >
                                            trace_.site(last_write).name.starts_with("::")))
        last_write = id;
    }
    const EventId origin = trace_.origin(size_);
    const bool is_computed = trace_.is(origin, SiteKind::arith);
    const EventId put = last_put(trace_, {size_, size_});
    const bool via_search = meals_ == 0 && put != 0;
    const SiteKind made = trace_[origin].kind;
    if ((made == SiteKind::part || made == SiteKind::read) && trace_.number(size_) > shark_digit) {
      return in_.blame(Kind::size_unset, {trace_.line(origin), trace_.line(size_)},
                       {symptom(), evidence("evidence.never-set", trace_.line(origin))});
    }
    if (meals_ == 0 && trace_.number(size_) == 0 && last_write == 0) {
      const EventId namesake = in_.last_between(0, size_, [&](EventId id) {
        return assigns(trace_.site(id)) && trace_.site(id).text == trace_.site(size_).text;
      });
      return in_.blame(
          Kind::start_size, {trace_.line(namesake != 0 ? namesake : size_), trace_.line(size_)},
          {symptom(), namesake != 0 ? evidence("evidence.other-variable", trace_.line(namesake))
                                    : evidence("evidence.never-set", trace_.line(size_))});
    }
    const EventId blamed = is_computed ? origin : via_search ? put : last_write;
    return in_.blame(
        Kind::size_overwritten, {trace_.line(blamed), trace_.line(in_.setter(size_))},
        {symptom(), evidence("evidence.comes-from", in_.quoted(size_), trace_.line(blamed))});
  }

  std::vector<EventId> growths() const {
    std::vector<EventId> found;
    for (EventId id = since_ + 1; id < size_; ++id) {
      if (in_.roles.growth.contains(trace_[id].site)) found.push_back(id);
    }
    return found;
  }

  /// The comparison that last decided whether to grow.
  EventId growth_test(EventId until) const {
    const EventId test = in_.last_between(since_, until, [&](EventId id) {
      return trace_.is(id, SiteKind::test) &&
             std::any_of(in_.roles.growth.begin(), in_.roles.growth.end(), [&](int site) {
               return site < std::ssize(trace_.sites) &&
                      trace_.sites[site].guard == trace_[id].site;
             });
    });
    return test != 0 ? in_.decider(test) : 0;
  }

  int growth_line() const {
    const int site = in_.roles.growth.empty() ? 0 : *in_.roles.growth.begin();
    return site < std::ssize(trace_.sites) ? trace_.sites[site].line : 0;
  }

  /// The test decided wrongly: is it the test, or the count that it was given?
  MaybeCause blame_test_or_count(EventId test) const {
    // Only a plain count against the plain size says which of the two is at fault.
    const auto is_size = [&](EventId id) {
      return trace_.origin(id) == trace_.origin(since_ != 0 ? since_ : in_.hunt.size_tests[0].size);
    };
    const int side = is_size(trace_.operand(test, 0)) ? 1 : 0;
    const EventId count = trace_.operand(test, side);
    const bool is_incremented = in_.roles.counter.contains(trace_[count + 1].site);
    const bool is_plain = is_size(trace_.operand(test, 1 - side)) &&
                          (!trace_.is(count, SiteKind::arith) || is_incremented);
    const int right_count = before_.eaten + 1;
    const Note seen = in_.values_seen(test);
    const bool counts_later = in_.first_between(count, size_, [&](EventId id) {
      return in_.roles.counter.contains(trace_[id].site);
    }) != 0;
    const bool never_counts = in_.roles.counter.empty() && meals_ > 0 &&
                              !trace_.is(trace_.origin(count), SiteKind::arith) &&
                              trace_.origin(count) < in_.hunt.size_tests[0].compare;
    if (never_counts && trace_.number(size_) < right_)
      return in_.blame(Kind::count_missing,
                       {trace_.line(test), trace_.line(in_.hunt.meals[meals_ - 1].event)},
                       {seen, symptom()});
    if (!is_plain || trace_.number(count) == right_count ||
        (counts_later && trace_.number(count) == right_count - 1))
      return in_.blame(Kind::growth_test, {trace_.line(test), growth_line()}, {seen, symptom()});
    const Note count_is =
        meals_ > 0 ? evidence("evidence.meals-since-growth", right_count) : Note{};
    if (trace_.number(count) == meals_ && before_.size > Shark{}.size)
      return in_.blame(Kind::count_not_reset, {growth_line(), trace_.line(test)},
                       {seen, count_is, symptom()});
    // Back through the additions, to the one that is not the meal's or to where the count started.
    EventId root = count;
    int additions = 0;
    for (; trace_.is(trace_.origin(root), SiteKind::arith); ++additions)
      root = trace_.operand(trace_.origin(root), 0);
    if (additions > 0 && additions < right_count && trace_.number(root) == 0) {
      const std::vector<EventId> route = trace_.route(root);
      const auto reset = std::find_if(route.begin(), route.end(),
                                      [&](EventId id) { return assigns(trace_.site(id)); });
      const EventId counted_before = in_.last_between(
          0, root, [&](EventId id) { return in_.roles.counter.contains(trace_[id].site); });
      const auto copy = std::find_if(route.begin(), route.end(), [&](EventId id) {
        return trace_.site(id).kind == SiteKind::param;
      });
      if (reset != route.end() && *reset > counted_before && counted_before != 0)
        return in_.blame(
            Kind::wrong_count, {trace_.line(*reset), trace_.line(test)},
            {seen, count_is, evidence("evidence.count-reset", trace_.line(*reset)), symptom()});
      if (copy != route.end() && counted_before != 0 && *copy > counted_before)
        return in_.blame(
            Kind::count_lost, {trace_.line(*copy), trace_.line(counted_before)},
            {evidence("evidence.counted-copy", trace_.line(counted_before), trace_.line(*copy)),
             seen, symptom()});
    }
    const bool starts_wrong = additions <= right_count && additions > 0 && trace_.number(root) != 0;
    return in_.blame(Kind::wrong_count,
                     {trace_.line(trace_.origin(starts_wrong ? root : count)), trace_.line(test)},
                     {seen, count_is, symptom()});
  }

  MaybeCause too_small() const {
    if (const std::vector<EventId> grown = growths(); !grown.empty()) {
      const EventId write = grown.back();
      const Kind kind = trace_.number(write) == right_ ? Kind::growth_lost : Kind::growth_amount;
      // The new size may have been handed back, and then stored in the wrong variable.
      const EventId kept = in_.last_between(trace_.line_end(write), size_, [&](EventId id) {
        return kind == Kind::growth_lost && assigns(trace_.site(id)) &&
               trace_.origin(id) == trace_.origin(write);
      });
      return in_.blame(
          kind, {trace_.line(kept != 0 ? kept : write), trace_.line(write), trace_.line(size_)},
          {evidence("evidence.sets-to", trace_.line(write), in_.quoted(write), in_.value_of(write)),
           kept != 0 ? evidence("evidence.handed-to", trace_.line(kept), in_.quoted(kept)) : Note{},
           symptom()});
    }
    if (const EventId test = growth_test(size_)) return blame_test_or_count(test);
    const int meal_line = trace_.line(in_.hunt.meals[meals_ - 1].event);
    // The test that compares the count with the size may be there, with no growth under it.
    const EventId weighs = in_.last_between(since_, size_, [&](EventId id) {
      const auto is_size = [&](int side) {
        return trace_.origin(trace_.operand(id, side)) == trace_.origin(size_);
      };
      return trace_.is(id, SiteKind::compare) &&
             !in_.roles.size_operand.contains(trace_[id].site) && (is_size(0) || is_size(1));
    });
    if (growth_line() == 0)
      return in_.blame(Kind::growth_missing,
                       {weighs != 0 ? trace_.line(weighs) : meal_line, meal_line},
                       {symptom(), set_on()});
    const int guard = trace_.sites[*in_.roles.growth.begin()].guard;
    return in_.blame(Kind::growth_missing,
                     {guard != 0 ? trace_.sites[guard].line : growth_line(), meal_line},
                     {evidence("evidence.did-not-run", growth_line()), symptom()});
  }

  /// It makes a trip and counts a meal more often than it removes a fish.
  MaybeCause check_removals() const {
    const auto& clocks = in_.hunt.clock_writes;
    const auto trips = std::lower_bound(clocks.begin(), clocks.end(), size_) - clocks.begin();
    const EventId count = in_.last_between(
        0, size_, [&](EventId id) { return in_.roles.counter.contains(trace_[id].site); });
    const auto counts =
        std::count_if(trace_.events.begin(), trace_.events.begin() + size_,
                      [&](const Event& event) { return event.site == trace_[count].site; });
    if (meals_ == 0 || count == 0 || counts <= meals_ || counts != trips) return std::nullopt;
    const Site& removal = trace_.site(in_.hunt.meals[meals_ - 1].event);
    if (removal.guard == trace_.site(count).guard || removal.loop != trace_.site(count).loop)
      return std::nullopt;
    return in_.blame(Kind::fish_not_removed, {removal.line, trace_.sites[removal.guard].line},
                     {symptom(), evidence("evidence.counted-meals", trace_.line(count), counts,
                                          removal.line, meals_)});
  }

  MaybeCause too_large() const {
    if (MaybeCause cause = check_removals()) return cause;
    const std::vector<EventId> grown = growths();
    const EventId write = grown.empty() ? first_write() : grown.back();
    const EventId sum = trace_.origin(write);
    const Note sets =
        evidence("evidence.sets-to", trace_.line(write), in_.quoted(write), in_.value_of(write));
    const bool adds_one = trace_.is(trace_.origin(trace_.operand(sum, 1)), SiteKind::constant) &&
                          trace_.number(trace_.operand(sum, 1)) == 1;
    if (!adds_one) return in_.blame(Kind::growth_amount, {trace_.line(write)}, {sets, symptom()});
    const EventId test = growth_test(write);
    if (grown.size() > 1 && right_ > before_.size) {
      return in_.blame(
          Kind::growth_amount, {trace_.line(write), trace_.line(test)},
          {evidence("evidence.ran-times", trace_.line(write), grown.size()), symptom()});
    }
    const bool tests_count =
        test != 0 && !in_.roles.counter.empty() && !in_.cells.content(trace_.operand(test, 0));
    return tests_count ? blame_test_or_count(test)
                       : in_.blame(Kind::growth_test, {trace_.line(write)}, {sets, symptom()});
  }

  const Inquiry& in_;
  const Trace& trace_ = in_.trace;
  EventId size_;
  int meals_;
  EventId since_;  // The last size that was right.
  Shark before_;   // As it should have been before the last of those meals.
  int right_;
};

}  // namespace

MaybeCause check_size(const Inquiry& in) {
  const int meals = in.divergence.meals;
  const std::span<const SizeTest> tests = in.size_tests();
  if (!in.hunt.has_meals && !tests.empty() && in.trace.number(tests[0].size) != Shark{}.size)
    return SizeCheck(in, tests[0].size, 0).explain();
  if (!in.hunt.has_meals) return std::nullopt;
  const EventId from = meals > 0 ? in.hunt.meals[meals - 1].size_after : 0;
  const auto wrong = std::find_if(tests.begin(), tests.end(), [&](const SizeTest& test) {
    return test.size >= from && !is_same_size(in.trace.number(test.size).value_or(0), in.size);
  });
  if (wrong == tests.end() || (meals > 0 && from == 0)) return std::nullopt;

  // A meal that removed no fish is not among those seen, and yet the program counted it.
  if (in.first_between(in.divergence.begin, wrong->size, [&](EventId id) {
        return in.roles.meal.contains(in.trace[id].site) && id > tests[0].compare;
      }) != 0)
    return std::nullopt;

  // It may have been wrong for some meals, to no effect.
  const Record& right = in.hunt.right;
  if (in.trace.number(in.hunt.size_tests[0].size) != Shark{}.size)
    return SizeCheck(in, in.hunt.size_tests[0].size, 0).explain();
  int first = meals;
  const auto is_wrong_after = [&](int count) {
    const std::optional<int> size = in.trace.number(in.hunt.meals[count - 1].size_after);
    return size && !is_same_size(*size, right.meals[count - 1].shark.size);
  };
  while (first > 1 && is_wrong_after(first - 1)) --first;
  return SizeCheck(in, first == meals ? wrong->size : in.hunt.meals[first - 1].size_after, first)
      .explain();
}

}  // namespace babyshark
