#include "steps/variables.h"

#include <climits>

#include "core/strings.h"
#include "steps/held.h"
#include "text/encoding.h"

namespace babyshark {
namespace {

/// A list may be in any state while a library sorts it, so what a comparator sees of it counts only
/// once that call has returned.
EventId once_settled(const Trace& trace, const std::string& function, EventId event) {
  const EventId enter = trace.enclosing(event, SiteKind::enter);
  if (!is_in_callback(trace, event) || trace.site(enter).name == function) return event;
  EventId result = trace[trace[enter].source].end;
  while (result < trace.size() - 1 && !trace.is(result, SiteKind::call)) ++result;
  return std::max(event, result);
}

void add_held(Variable& variable, Variable::Held held) {
  std::vector<Variable::Held>& history = variable.history;
  while (!history.empty() && history.back().since >= held.since) history.pop_back();
  if (held.text != (history.empty() ? "" : history.back().text)) history.push_back(held);
}

std::string_view field_in(std::string_view held, std::string_view name) {
  if (held.starts_with('[')) return "";
  for (const std::string_view item : items_in(held)) {
    if (key_and_value(item).first == name) return key_and_value(item).second;
  }
  return "";
}

/// A comprehension has a name only once it is complete, and only if it is then assigned.
std::string comprehension_name(const Trace& trace, EventId item) {
  constexpr int longest_wait = 5000;
  for (EventId id = item; id < std::min(trace.size(), item + longest_wait); ++id) {
    if (trace.is(id, SiteKind::write) && trace.object(id) == trace[item].container)
      return trace.site(id).text;
  }
  return "[...]";
}

}  // namespace

std::vector<Variable::Held>::const_iterator Variable::next_after(EventId event) const {
  return std::partition_point(history.begin(), history.end(),
                              [&](const Held& held) { return held.since <= event; });
}

std::string_view Variable::at(EventId event) const {
  return next_after(event) != history.begin() ? next_after(event)[-1].text : "";
}

std::vector<Variable> variables_of(const Trace& trace) {
  std::vector<Variable> variables;
  for (const auto& [function, name, history] : trace.variables) {
    Variable& variable = variables.emplace_back(Variable{function, name});
    for (const auto& [event, held] : history)
      add_held(variable, {once_settled(trace, function, event), held});
  }
  return variables;
}

std::optional<Variable> find_variable(std::span<const Variable> variables, std::string_view code,
                                      std::string_view function, EventId when) {
  const std::string_view word = code.substr(code.find_last_of(".>") + 1);
  const Variable* best = nullptr;
  int best_rank = INT_MAX;
  for (const Variable& variable : variables) {
    const std::string_view held = variable.at(when);
    const bool is_field = variable.name != code;
    const std::string_view value = is_field ? field_in(held, word) : held;
    const int rank = (!is_field                               ? 0
                      : code.starts_with(variable.name + ".") ? 3
                                                              : 6) +
                     (variable.function == function ? 0
                      : variable.function.empty()   ? 1
                                                    : 2);
    if (!value.empty() && value != "?" && rank < best_rank)
      std::tie(best, best_rank) = std::pair(&variable, rank);
  }
  if (best == nullptr) return std::nullopt;
  if (best->name == code) return *best;
  Variable field = {best->function, best->name + "." + std::string(word)};
  for (const auto& [since, text] : best->history) add_held(field, {since, field_in(text, word)});
  return field;
}

std::vector<Change> variable_changes(std::span<const Variable> variables) {
  constexpr std::size_t longest = 500;
  std::vector<Change> changes;
  for (const Variable& variable : variables) {
    const int key = static_cast<int>(&variable - variables.data());
    std::optional<std::string> last;
    for (const auto& [since, text] : variable.history) {
      std::optional<std::string> value;
      if (!text.empty())
        value = std::string(first_bytes(text, longest)) + (text.size() > longest ? "…" : "");
      if (std::exchange(last, value) != value)
        changes.push_back({since, Change::Part::variable, key, value, variable.name, std::nullopt,
                           variable.function});
    }
  }
  return changes;
}

std::string container_name(const Trace& trace, EventId id) {
  if (trace.site(id).name == "yield") return comprehension_name(trace, id);
  // A push has no operands of its own. The call that made it follows.
  EventId user = id;
  while (trace[user].operand_count == 0 && trace[user + 1].site == trace[id].site) ++user;
  EventId holder = trace.operand(user, 0);
  for (const EventId operand : trace.operands(user)) {
    if (trace.object(operand) == trace[id].container) holder = operand;
  }
  const std::string& text = trace.site(holder != 0 ? holder : id).text;
  return text.substr(0, text.find('['));
}

}  // namespace babyshark
