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
  /// false. Throws `NotStarted`, or as `stop_if_due` does.
  void run_each(std::size_t count, const std::function<Job(std::size_t)>& job, const Take& take);

  std::vector<Run> run_all(const std::vector<Job>& jobs);
  Run run(const Job& job) { return run_all({job})[0]; }

  /// Unwinds the caller on Ctrl-C and its kin (`Interrupted`), past its `Deadline` (`OutOfTime`),
  /// or if it is work that was abandoned.
  void stop_if_due() const;

  /// Starts work beside the caller's, unless only one job may run at a time.
  StartWork starter() const;

 private:
  struct Worker {
    bool is_busy = false;
    bool builds = false;  // Its job is no run of the program.
    Command host;         // That it was last asked to keep.
  };
  class Batch;

  /// An idle worker, at best one that has the job's host running. It must be given back.
  /// `is_first` says that the batch has no other, and `is_long` that it is worth another host.
  std::optional<std::size_t> borrow(const Job& job, bool is_first, bool is_long);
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
