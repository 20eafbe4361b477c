// Runs jobs in parallel, through worker processes forked while we are still small: a child's peak
// memory starts at its parent's. Workers clean up by themselves even if we are killed.
#pragma once

#include <functional>
#include <optional>

#include "os/files.h"
#include "run/job.h"

namespace babyshark {

/// The cores that this process may use.
int available_cores();

class Runner {
 public:
  explicit Runner(int workers);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Removed with the runner.
  const fs::path& scratch() const { return scratch_.path(); }

  /// Runs job 0, 1, … of `count`, and hands the results to `take` in that order, until it returns
  /// false. Throws `NotStarted`, or `Interrupted` on Ctrl-C and its kin.
  void run_each(std::size_t count, const std::function<Job(std::size_t)>& job, const Take& take);

  std::vector<Run> run_all(const std::vector<Job>& jobs);
  Run run(const Job& job) { return run_all({job})[0]; }

 private:
  struct Worker {
    pid_t pid;
    Fd socket;
    std::optional<std::size_t> job;
  };

  void cancel_all();

  Signals signals_ = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  ScratchFolder scratch_{fs::temp_directory_path()};
  std::vector<Worker> workers_;
};

}  // namespace babyshark
