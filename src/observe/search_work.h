// How much a right program's searches do, beside the least that is needed.
#pragma once

#include "observe/traced_run.h"

namespace babyshark {

/// A search explores a cell when it looks at that cell's neighbours. Both counts are of all its
/// searches on the board.
struct SearchWork {
  Board board;
  int explored = 0;
  int least = 0;              // The cells that are nearer than each meal.
  bool is_cut_short = false;  // The trace was, so it explored more.
};

/// Empty unless its answer is right, and its searches can be read.
std::optional<SearchWork> count_search_work(const TracedHunt& hunt);

}  // namespace babyshark
