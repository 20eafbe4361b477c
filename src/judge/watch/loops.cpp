#include "judge/watch/loops.h"

#include <set>

namespace babyshark {

std::optional<Rut> find_rut(const Trace& trace) {
  constexpr int fewest_rounds = 10;
  const int since = trace.length() / 2;
  std::map<int, int> entered;  // By site: the last step, and the rounds since `since`.
  std::map<int, int> rounds;
  for (int step = 0; step < trace.length(); ++step) {
    const auto [kind, site] = trace.steps[step];
    if (kind == StepKind::loop_entry) entered[site] = step;
    if (kind == StepKind::loop_round && step > since) ++rounds[site];
  }
  std::optional<Rut> rut;
  int latest = -1;
  for (const auto& [site, count] : rounds) {
    const bool still_going =
        trace.next_visit(site, trace.length() - since / 3, trace.length()).has_value();
    if (count < fewest_rounds || !still_going || entered[site] > since || entered[site] < latest)
      continue;
    latest = entered[site];
    rut = {site / sites_per_line, since, count};
  }
  return rut;
}

bool names(std::string_view code, std::string_view name) {
  const auto in_word = [&](std::size_t at) {
    return at < code.size() &&
           (std::isalnum(code[at] & 0xFF) != 0 || code[at] == '_' || (code[at] & 0x80) != 0);
  };
  for (std::size_t at = 0; (at = code.find(name, at)) != std::string_view::npos; ++at) {
    if (!in_word(at - 1) && !in_word(at + name.size())) return true;
  }
  return false;
}

std::vector<Slot> slots_named_in(const Trace& trace, std::string_view code) {
  std::vector<Slot> slots;
  for (const auto& [key, field] : trace.fields) {
    if (field.indexes == 0 && !field.writes.empty() && names(code, variable_of(key)))
      slots.push_back({key});
  }
  return slots;
}

std::vector<std::string> unchanged_since(const Trace& trace, std::span<const Slot> slots,
                                         int step) {
  std::set<std::string> passed_over;
  for (const auto& [slot, writes] : trace.slots) {
    if (writes.back().step > step) passed_over.insert(slot.name());
  }
  std::vector<std::string> unchanged;
  for (const Slot& slot : slots) {
    if (passed_over.insert(slot.name()).second) unchanged.push_back(slot.name());
  }
  return unchanged;
}

}  // namespace babyshark
