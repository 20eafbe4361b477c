// A grid that is indexed by the same two numbers in both orders.
#include "audit/checks.h"

namespace babyshark {

MaybeCause check_index_order(const Inquiry& in) {
  const Trace& trace = in.trace;
  struct Use {
    EventId event;
    int grid;
  };
  // By the origins of the first index and the second. One use is kept for each line.
  std::map<std::pair<EventId, EventId>, std::map<int, Use>> uses;
  std::optional<std::pair<Use, Use>> clash;
  std::pair<EventId, EventId> order;
  for (EventId id = 1; id < std::min(in.divergence.end + 1, trace.size()); ++id) {
    const std::optional<Coordinates> keys = in.cells.written_keys(id);
    if (!keys || trace.number(keys->row) == trace.number(keys->col)) continue;
    const std::pair origins(trace.origin(keys->row), trace.origin(keys->col));
    const Use use = {id, in.cells.grid_of(id)};
    uses[origins].emplace(trace[id].site, use);
    const auto reversed = uses.find({origins.second, origins.first});
    if (clash || reversed == uses.end()) continue;
    for (const auto& [site, other] : reversed->second) {
      // Against a use in the reading of the board, it is the start that is swapped.
      const bool is_start = other.event < in.cells.input_end() && id >= in.cells.input_end();
      if (other.grid == use.grid && use.grid != 0 && site != trace[id].site && !is_start)
        std::tie(clash, order) = std::pair(std::pair(use, other), origins);
    }
  }
  if (!clash) return std::nullopt;

  // The order that fewer places use is the odd one. Failing that, a row is made before its column.
  auto [odd, usual] = *clash;
  const std::size_t these = uses[order].size(), those = uses[{order.second, order.first}].size();
  if (these > those || (these == those && order.first < order.second)) std::swap(odd, usual);
  const int line = trace.line(odd.event), other_line = trace.line(usual.event);
  return in.blame(Cause::Kind::swapped_indexes, {line, other_line},
                  {evidence("evidence.other-order", line, in.quoted(odd.event), other_line,
                            in.quoted(usual.event))});
}

}  // namespace babyshark
