#include "observe/search_work.h"

#include "core/search.h"
#include "observe/trust.h"

namespace babyshark {
namespace {

int least_explored(const Record& right) {
  Board board = right.start.board;
  int size = right.start.shark.size, count = 0;
  std::vector<std::uint8_t> marks;
  for (const Meal& meal : right.meals) {
    {
      Search search(board, size, marks);
      for (int distance = 0; distance < meal.distance; ++distance, search.spread())
        count += static_cast<int>(search.ring().size());
    }
    board.set_fish(meal.cell, 0);
    board.set_shark(meal.cell);
    size = meal.shark.size;
  }
  return count;
}

}  // namespace

std::optional<SearchWork> count_search_work(const TracedHunt& hunt) {
  SearchWork work = {hunt.run.board, 0, least_explored(hunt.right), hunt.run.trace.capped};
  for (const TracedSearch& search : hunt.searches) {
    std::optional<Cell> last;
    for (const Step& step : search.steps)
      work.explored += std::exchange(last, step.from) != step.from ? 1 : 0;
  }
  // With fewer than the least, some of its steps were not recognised.
  return is_right_with_meals(hunt.run) && work.explored >= work.least ? std::optional(work)
                                                                      : std::nullopt;
}

}  // namespace babyshark
