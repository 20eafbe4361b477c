// Watches a program on a board. It is first watched on a few lessons: boards on which most wrong
// programs still do right, so that its variables can be told by their values.
#pragma once

#include "judge/report.h"
#include "judge/trial.h"
#include "judge/watch/glimpses.h"

namespace babyshark {

class Watch {
 public:
  /// `plain` is the program's run on the board in question.
  Watch(Trial& trial, const Observation& plain, const Report& report);

  /// Empty if the program cannot be watched, or the watched run did not end as the plain one did.
  const std::optional<Observed>& observed() const { return observed_; }

  /// Whether the meals that were seen are those of these mistakes. Empty if none could be seen.
  std::optional<bool> bears_out(const Mistakes& set) const;

  /// Watches some dozens of further boards for listed mistakes: see glimpses.h.
  Mistakes find_partial_mistakes();

  /// It went through the very same steps and values on every board.
  bool ignores_input() const { return ignores_input_; }

 private:
  std::vector<Sighting> watch(std::span<const Observation> plain, int most_steps);
  std::vector<Observation> run_plainly(std::span<const Board> boards);
  Glimpse glimpse_of(const Sighting& run) const;

  Trial& trial_;
  std::vector<Sighting> runs_;  // The lessons, and then the board in question.
  std::optional<Cast> cast_;
  std::optional<Observed> observed_;
  bool ignores_input_ = false;
};

}  // namespace babyshark
