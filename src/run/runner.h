// Runs jobs in parallel, and hands back their results in order.
#pragma once

#include <functional>
#include <optional>

#include "os/files.h"
#include "run/crew.h"

namespace babyshark {

/// The cores that this process may use.
int available_cores();

class Runner {
 public:
  explicit Runner(int workers) : crew_(workers, scratch()), jobs_(workers) {}

  /// Removed with the runner.
  const fs::path& scratch() const { return scratch_.path(); }

  /// What the sandbox gives to the jobs that have it on.
  const Confinement& confinement();

  /// Runs job 0, 1, … of `count`, and hands the results to `take` in that order, until it returns
  /// false. Throws `NotStarted`, or `Interrupted` on Ctrl-C and its kin.
  void run_each(std::size_t count, const std::function<Job(std::size_t)>& job, const Take& take);

  std::vector<Run> run_all(const std::vector<Job>& jobs);
  Run run(const Job& job) { return run_all({job})[0]; }

 private:
  void cancel_all();

  Interrupts interrupts_;
  ScratchFolder scratch_{temporary_folder()};
  Crew crew_;
  std::optional<Confinement> confinement_;
  std::vector<std::optional<std::size_t>> jobs_;  // What each worker is at.
};

}  // namespace babyshark
