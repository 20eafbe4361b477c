#include "judge/reading.h"

#include "blame/blame.h"
#include "observe/describe.h"
#include "observe/trust.h"

namespace babyshark {

std::vector<Reading> read_runs(std::span<const TracedRun> runs) {
  const auto [hunts, roles] = observe(runs);
  std::vector<Reading> readings;
  readings.reserve(hunts.size());
  for (const TracedHunt& hunt : hunts)
    readings.push_back(
        {hunt.run.board, hunt.run.outcome, describe(hunt, roles), blame(hunt, roles)});
  return readings;
}

std::optional<Cause> find_waste(std::span<const TracedRun> runs, bool is_slow) {
  const auto [hunts, roles] = observe(runs);
  for (const TracedHunt& hunt : hunts) {
    if (!is_slow && !is_right_with_meals(hunt.run)) continue;
    if (std::optional<Cause> waste = blame_work(hunt, roles)) return waste;
  }
  return std::nullopt;
}

std::optional<SearchWork> find_search_work(std::span<const TracedRun> runs) {
  const auto [hunts, roles] = observe(runs);
  return hunts.empty() ? std::nullopt : count_search_work(hunts.front());
}

}  // namespace babyshark
