#include "blame/walk.h"

#include "observe/decisions.h"

namespace babyshark {
namespace {

/// Each lead starts 1 further away than the one before it, and each step back adds this.
constexpr int step = 2;
constexpr int furthest = 3 * step;

struct Suspect {
  int line;
  int distance;
  EventId event;  // That `seen` is about, or else a run of the line.
  Note seen;      // It may be empty.
};

class Walk {
 public:
  /// The value of `told` is in the fact of the breach, and is not told again.
  Walk(const Inquiry& in, EventId told) : in_(in), trace_(in.trace), told_(told) {}

  void follow(const Lead& lead, int distance) {
    switch (lead.kind) {
      case Lead::Kind::statement: return statement(lead.event, distance);
      case Lead::Kind::test: return test(lead.event, distance);
      case Lead::Kind::value: return value(lead.event, distance);
      case Lead::Kind::unchanged: return other_assignments(lead.event, lead.since, distance);
    }
  }

  /// Nearest first. A line may be there several times.
  std::vector<Suspect> suspects() {
    std::erase_if(suspects_, [](const Suspect& each) { return each.line <= 0; });
    std::stable_sort(suspects_.begin(), suspects_.end(),
                     [](const Suspect& a, const Suspect& b) { return a.distance < b.distance; });
    return suspects_;
  }

 private:
  void statement(EventId id, int distance, EventId read = 0) {
    const Note seen = where_set(read);
    suspects_.push_back({trace_.line(id), distance, seen.key.empty() ? id : read, seen});
    if (trace_.site(id).guard != 0) test(in_.test_before(id), distance + step + 1);
  }

  void test(EventId id, int distance) {
    if (id == 0 || distance > furthest) return;
    const EventId decider = in_.decider(id);
    suspects_.push_back({trace_.line(decider), distance, decider, in_.values_seen(decider)});
    for (const EventId input : inputs_of(trace_, decider)) {
      if (!is_beyond_doubt(input)) value(input, distance + step);
    }
  }

  void value(EventId id, int distance) {
    if (id == 0 || distance > furthest || !walked_.insert(id).second) return;
    EventId made = in_.setter(id);
    statement(made, distance, id != told_ ? id : 0);
    for (const EventId carrier : trace_.route(id)) {
      if (hands_on(carrier)) suspects_.push_back({trace_.line(carrier), distance + step, carrier});
    }
    if (!trace_.is(made, SiteKind::arith)) return;
    // A count may have gone through this line hundreds of times.
    while (trace_[trace_.origin(trace_.operand(made, 0))].site == trace_[made].site)
      made = trace_.origin(trace_.operand(made, 0));
    for (const EventId operand : trace_.operands(made)) {
      if (!is_beyond_doubt(operand)) value(operand, distance + step);
    }
  }

  /// The value came through variables that other lines assign to. Each of those lines either ran,
  /// and so set another variable of that name, or was kept from running by a test.
  void other_assignments(EventId id, EventId since, int distance) {
    std::set<std::string> names;
    if (trace_[id].source <= since || since == 0) names.insert(trace_.site(id).text);
    std::set<int> on_route;
    for (const EventId carrier : trace_.route(id)) {
      on_route.insert(trace_[carrier].site);
      if (assigns(trace_.site(carrier)) && carrier <= since)
        names.insert(trace_.site(carrier).text);
    }
    const auto last_run_of = [&](int site) {
      return in_.last_between(since, site != 0 ? id : 0,
                              [&](EventId each) { return trace_[each].site == site; });
    };
    for (int index = 1; id != 0 && index < std::ssize(trace_.sites); ++index) {
      const Site& site = trace_.sites[index];
      if (!assigns(site) || site.text.empty() || !names.contains(site.text) ||
          on_route.contains(index))
        continue;
      const EventId write = last_run_of(index), guard = last_run_of(site.guard);
      if (write == 0) test(guard, distance);
      if (write != 0 || guard != 0)
        suspects_.push_back(
            {site.line, distance + (write != 0 ? 0 : 1), write != 0 ? write : guard});
    }
  }

  /// A literal, a number from the input, or the shark's true size.
  bool is_beyond_doubt(EventId id) const {
    const auto is_true_size = [&](const SizeTest& each) {
      return each.size == id && trace_.number(id) == in_.size;
    };
    const std::span<const SizeTest> tests = in_.size_tests();
    return trace_.is(id, SiteKind::constant) || in_.cells.content(id) ||
           (in_.setter(id) < in_.cells.last_input() && !trace_.is_constant(id) &&
            trace_.number(id) == in_.board.size()) ||
           std::any_of(tests.begin(), tests.end(), is_true_size);
  }

  bool hands_on(EventId id) const {
    return (assigns(trace_.site(id)) || trace_.is(id, SiteKind::push)) &&
           !is_in_constructor(trace_, id) && !is_loop_variable(trace_, id);
  }

  Note where_set(EventId id) const {
    const int line = trace_.line(in_.setter(id));
    const bool is_named = (trace_.is(id, SiteKind::read) || trace_.is(id, SiteKind::load)) &&
                          !trace_.site(id).text.empty();
    if (!is_named || !trace_.number(id) || line == trace_.line(id)) return {};
    return evidence("evidence.set-on", trace_.line(id), in_.quoted(id), in_.value_of(id), line);
  }

  const Inquiry& in_;
  const Trace& trace_;
  EventId told_;
  std::set<EventId> walked_;
  std::vector<Suspect> suspects_;
};

}  // namespace

std::optional<Cause> walk_back(const Inquiry& in, const Breach& breach) {
  Walk walk(in, breach.event);
  int distance = 0;
  for (const Lead& lead : breach.leads) {
    if (lead.event != 0) walk.follow(lead, distance++);
  }
  const std::vector<Suspect> suspects = walk.suspects();
  if (suspects.empty()) return std::nullopt;
  const bool quotes_suspect = !suspects[0].seen.key.empty() || breach.event == 0;
  Cause cause = {.kind = breach.kind,
                 .board = in.hunt.run.board,
                 .event = quotes_suspect ? suspects[0].event : breach.event};
  for (const Suspect& suspect : suspects) cause.add_line(suspect.line);
  for (const Note& note : {breach.fact, suspects[0].seen}) {
    if (!note.key.empty()) cause.evidence.push_back(note);
  }
  return cause;
}

}  // namespace babyshark
