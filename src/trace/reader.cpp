// Builds a Trace from a stream, line by line.
#include <algorithm>

#include "trace/linker.h"

namespace babyshark {
namespace {

constexpr int most_events = 3'000'000;
constexpr std::size_t most_objects = 1'000'000;

class TraceReader {
 public:
  Trace read(std::string_view stream, std::function<void()> pulse) && {
    trace_.pulse = std::move(pulse);
    while (!stream.empty() && !trace_.capped) {
      const std::string_view text = stream.substr(0, stream.find('\n'));
      stream.remove_prefix(std::min(stream.size(), text.size() + 1));
      if (std::optional<TraceLine> line = parse_line(text))
        std::visit([&](auto& each) { take(each); }, *line);
      if (trace_.size() > most_events || trace_.objects.size() > most_objects ||
          trace_.operand_ids.size() > 4 * most_events)
        trace_.capped = true;
    }
    scopes_.close_all();
    return std::move(trace_);
  }

 private:
  void take(SiteLine& line) {
    const Site& site = line.site;
    int largest = std::max({line.id, site.function, site.loop, site.guard});
    for (const int operand : site.operands) largest = std::max(largest, operand);
    if (largest >= std::ssize(trace_.sites)) trace_.sites.resize(largest + 1);
    if (trace_.sites[line.id].kind != SiteKind{}) return;
    if (site.kind == SiteKind::call) line.site.action = action_named(site.name);
    trace_.sites[line.id] = std::move(line.site);
  }
  void take(const ObjectLine& line) { memory_.announce(line); }
  void take(const SnapshotLine& line) {
    const std::string function(line.function == "-" ? "" : line.function), name(line.name);
    const auto [entry, is_new] =
        variables_.try_emplace(function + " " + name, trace_.variables.size());
    if (is_new) trace_.variables.push_back({function, name});
    trace_.variables[entry->second].history.emplace_back(trace_.size() - 1, line.held);
  }

  void take(CapLine) { trace_.capped = true; }
  void take(const FailureLine& line) {
    if (line.what == "large") trace_.is_source_too_large = true;
    if (line.what == "deep") trace_.is_source_too_deep = true;
    if (const int number = parse_constant(line.what).number.value; number > 0)
      trace_.untraced_lines.push_back(number);
  }
  void take(SkipLine) {
    if (trace_.first_gap == 0) trace_.first_gap = trace_.size();
  }

  void take(const EventLine& line) {
    if (line.site >= std::ssize(trace_.sites) || trace_.sites[line.site].kind == SiteKind{}) return;
    const EventId previous_round = scopes_.move_to(line.site);
    const SiteKind kind = trace_.sites[line.site].kind;
    if (line.starts_call || kind == SiteKind::round || kind == SiteKind::enter)
      return open_scope(line.starts_call ? SiteKind::call_start : kind, line.site, previous_round);

    const EventId call_start = kind == SiteKind::call ? scopes_.close_call(line.site) : 0;
    linker_.add(line.site, line.value, evaluate_operands(trace_.sites[line.site]), call_start);
  }

  void open_scope(SiteKind kind, int site, EventId previous_round) {
    const EventId call = scopes_.innermost();
    const EventId id = memory_.add(kind, site, {});
    Event& event = trace_.events[id];
    if (kind == SiteKind::round) {  // Its value counts the rounds before it.
      event.source = previous_round != 0 ? trace_[previous_round].source : id;
      event.value = {Value::Type::number,
                     previous_round != 0 ? trace_[previous_round].value.id + 1 : 0};
    } else if (kind == SiteKind::enter) {
      event.source = trace_.is(call, SiteKind::call_start) ? call : 0;
      if (event.source != 0) ++trace_.events[event.source].value.id;  // It counts the callbacks.
      linker_.pass(evaluate_operands(trace_.site(event.source)));
    }
    scopes_.open(id);
    if (scopes_.call_depth() <= most_nested_calls) return;
    trace_.capped = true;
    trace_.too_deep_call = trace_[id].source != 0 ? trace_[id].source : id;
  }

  /// A constant, and braces in C++, have no event until they are used.
  EventId evaluate(int id, int depth = 0) {
    constexpr int deepest_braces = 2;
    const Site& site = trace_.sites[id];
    if (site.kind == SiteKind::constant && scopes_.latest(id) == 0)
      scopes_.latest(id) = memory_.add(site.kind, id, memory_.value_of(parse_constant(site.name)));
    if (site.kind != SiteKind::list || scopes_.latest(id) != 0 || depth > deepest_braces ||
        trace_.size() > most_events)
      return scopes_.latest(id);
    std::vector<EventId> sources;
    std::vector<RawValue::Number> numbers;
    for (const int operand : site.operands) {
      for (const EventId number : trace_.numbers_in(evaluate(operand, depth + 1))) {
        sources.push_back(number);
        numbers.push_back({trace_[number].value.id});
      }
    }
    return memory_.add(SiteKind::list, id, memory_.add_record(id, numbers, sources));
  }

  std::vector<EventId> evaluate_operands(const Site& site) {
    std::vector<EventId> operands;
    operands.reserve(site.operands.size());
    for (const int operand : site.operands) operands.push_back(evaluate(operand));
    return operands;
  }

  Trace trace_;
  std::unordered_map<std::string, std::size_t> variables_;  // Their indexes in the trace.
  Scopes scopes_{trace_};
  Memory memory_{trace_, scopes_};
  Linker linker_{trace_, scopes_, memory_};
};

}  // namespace

Trace read_trace(std::string_view stream, std::function<void()> pulse) {
  return TraceReader().read(stream, std::move(pulse));
}

}  // namespace babyshark
