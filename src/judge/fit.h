// Finds the sets of mistakes whose simulation gives exactly what a program gave.
#pragma once

#include <map>

#include "judge/report.h"

namespace babyshark {

class MistakeFitter {
 public:
  /// With `excuse_slowness`, a run that was stopped on a large board counts against no set.
  MistakeFitter(std::vector<const JudgedRun*> runs, bool excuse_slowness);

  bool is_explained_by(const Mistakes& set) { return refute(set) == nullptr; }

  /// All sets of `size` different mistakes that explain every run, the most common forms first.
  /// Cost: for triples, some 200,000 simulations of a tiny board.
  std::vector<Mistakes> fitting_sets(std::size_t size);

 private:
  const JudgedRun* refute(const Mistakes& set);
  /// The forms of a too small infinity that a trip this long would reach.
  const Mistakes& infinities_up_to(int trip, const Board& board);
  void extend(Mistakes& set, std::size_t from, std::size_t size, std::vector<Mistakes>& fitting);

  std::vector<const JudgedRun*> runs_;                  // Those on small boards first.
  std::map<std::pair<int, int>, Mistakes> infinities_;  // By the trip and the board's size.
};

}  // namespace babyshark
