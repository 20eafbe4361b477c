// Chooses the boards that put sets of mistakes to the test. It runs none of them.
#pragma once

#include <set>

#include "judge/trial.h"
#include "mistakes/mistakes.h"

namespace babyshark {

/// Each costs a short limit and a new host, so a step that expects hangs stops at this many.
constexpr int enough_hangs = 4;

class Experiments {
 public:
  explicit Experiments(const Trial& trial) : trial_(trial) {}

  /// Boards not yet run on which the sets differ. Sets that are far apart in the list are compared
  /// first, so that a few runs find, say, which of 250 values the program uses for "no route".
  std::vector<Board> between(const std::vector<Mistakes>& sets);

  /// For each mistake of the set, the boards not yet run on which it alone changes the outcome.
  std::vector<Board> confirming(const Mistakes& set) const;

 private:
  /// Up to `most` boards on which the two sets differ. With `unseen`, only those not yet run.
  std::vector<const Board*> telling_apart(const Mistakes& a, const Mistakes& b, std::size_t most,
                                          bool unseen) const;

  const Trial& trial_;
  std::set<std::pair<Mistakes, Mistakes>> inseparable_;  // No diagnosis board tells them apart.
};

}  // namespace babyshark
