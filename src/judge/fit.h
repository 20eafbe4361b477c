// Finds the sets of mistakes whose simulation gives exactly what a program gave.
#pragma once

#include "judge/report.h"

namespace babyshark {

class Evidence {
 public:
  /// With `excuse_slowness`, a run that was stopped on a large board counts against no set.
  Evidence(std::vector<const Observation*> runs, bool excuse_slowness);

  bool is_explained_by(const Deviations& set) { return refute(set) == nullptr; }

  /// All sets of `size` different mistakes that explain every run, the most common forms first.
  /// Cost: about 1 simulation of a tiny board for each of the 100,000 triples.
  std::vector<Deviations> fitting_sets(std::size_t size);

 private:
  const Observation* refute(const Deviations& set);
  void extend(Deviations& set, std::size_t size, std::vector<Deviations>& fitting);

  std::vector<const Observation*> runs_;  // Those on small boards first.
};

}  // namespace babyshark
