// One program, tried on boards. It remembers what it saw, so that no board is run twice for
// nothing.
#pragma once

#include <deque>
#include <unordered_map>

#include "judge/report.h"
#include "judge/runner.h"

namespace babyshark {

enum class Stage { building, testing, stressing, shrinking, confirming, diagnosing };

/// Told the stage, and the runs made in it.
using Progress = std::function<void(Stage, std::int64_t)>;

class Trial {
 public:
  using Stop = std::function<bool(const Observation&)>;

  struct Terms {
    bool hurried = false;  // Under a limit so short that a hang costs little.
    bool again = false;    // Even if the board was seen before.
    std::optional<Seconds> limit;
  };

  /// `job` lacks only its input. `start_cost` stands until runs on tiny boards give a better one.
  Trial(Runner& runner, Job job, Seconds start_cost, Progress progress)
      : runner_(runner),
        job_(std::move(job)),
        start_cost_(start_cost),
        progress_(std::move(progress)) {}

  /// Runs stop once they have cost `budget`, in CPU time so that a busy machine changes nothing.
  void begin(Stage stage, Seconds budget = Seconds::max());
  bool exhausted() const { return spent_ >= budget_ || now() >= deadline_; }

  /// The index of the first board at which `stop` holds. Empty if none does, within the budget.
  std::optional<std::size_t> run(std::span<const Board> boards, Terms terms, const Stop& stop);
  void run(std::span<const Board> boards, Terms terms);
  std::optional<Observation> run(const Board& board, Terms terms);

  const std::deque<Observation>& seen() const { return seen_; }
  const Observation* find(const Board& board) const;

  /// Two runs that differ on one board, if any did.
  const std::optional<std::pair<Observation, Observation>>& contradiction() const {
    return contradiction_;
  }

  Seconds hurried_limit(const Board& board) const {
    return job_for(board, {.hurried = true}).limits.cpu;
  }
  const Limits& limits() const { return job_.limits; }
  Seconds start_cost() const { return start_cost_; }

 private:
  Job job_for(const Board& board, Terms terms) const;
  void remember(const Observation& observation);

  Runner& runner_;
  Job job_;
  Seconds start_cost_;
  int tiny_runs_ = 0;
  Progress progress_;
  Stage stage_ = Stage::testing;
  std::int64_t runs_ = 0;
  Seconds spent_{};
  Seconds budget_ = Seconds::max();
  Seconds deadline_ = Seconds::max();
  std::deque<Observation> seen_;
  std::unordered_map<std::string, std::size_t> index_;
  std::optional<std::pair<Observation, Observation>> contradiction_;
};

}  // namespace babyshark
