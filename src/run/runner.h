// Runs jobs in parallel, and hands back their results in order.
#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "os/files.h"
#include "run/worker_pool.h"

namespace babyshark {

/// The cores that this process may use.
int available_cores();

/// Several threads may use one at once.
class Runner {
 public:
  /// Each call of `run_each` has at most `parallel` jobs going.
  explicit Runner(int parallel);

  /// Removed with the runner.
  const fs::path& scratch() const { return scratch_.path(); }

  /// What the sandbox gives to the jobs that have it on.
  const Confinement& confinement();

  /// Runs job 0, 1, … of `count`, and hands the results to `take` in that order, until it returns
  /// false. Throws `NotStarted`, or `Interrupted` on Ctrl-C and its kin.
  void run_each(std::size_t count, const std::function<Job(std::size_t)>& job, const Take& take);

  std::vector<Run> run_all(const std::vector<Job>& jobs);
  Run run(const Job& job) { return run_all({job})[0]; }

  /// Starts work beside the caller's, unless only one job may run at a time.
  StartWork starter() const;

 private:
  struct Worker {
    bool is_busy = false;
    Command host;  // That it was last asked to keep.
  };
  class Batch;

  /// An idle worker, at best one that has the job's host running. It must be given back.
  std::optional<std::size_t> borrow(const Job& job, bool may_start_host);
  void give_back(std::size_t worker);

  Interrupts interrupts_;
  ScratchFolder scratch_{temporary_folder()};
  std::size_t parallel_;
  std::mutex lock_;  // Of the next two.
  std::optional<Confinement> confinement_;
  std::vector<Worker> workers_;
  WorkerPool pool_;
};

}  // namespace babyshark
