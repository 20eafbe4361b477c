#include "steps/cell_history.h"

namespace babyshark {

CellHistory history_of(Cell cell, const std::optional<Timeline>& timeline) {
  CellHistory history = {cell};
  if (!timeline) return history;
  const Record right = record_hunt(timeline->board);
  for (const TimelineSearch& search : timeline->searches) {
    if (search.meals > std::max(timeline->right_meals, 0)) break;
    CellInSearch entry = {static_cast<int>(history.searches.size()) + 1, search.meals + 1};
    if (const auto found = search.reasons.find(cell); found != search.reasons.end()) {
      for (const Reason& reason : found->second) entry.program.push_back(reason.sentence);
    } else {
      entry.program = {search.otherwise};
    }
    // Where no meal can be seen, only the first search is known to come before the first meal.
    if (timeline->right_meals >= 0 || history.searches.empty())
      entry.survey = survey(entry.right.emplace(right.after(search.meals)));
    history.searches.push_back(std::move(entry));
  }
  return history;
}

}  // namespace babyshark
