// Workers, which different threads may use. Each has a Supervisor of its own.
// Implemented in run/posix and in run/windows.
#pragma once

#include "os/system.h"
#include "run/job.h"

namespace babyshark {

class WorkerPool {
 public:
  /// Each worker gets a folder within `scratch`.
  WorkerPool(int workers, const fs::path& scratch);
  ~WorkerPool();

  /// The worker must have no result that is not collected.
  void start(std::size_t worker, const Job& job);

  /// Its result then comes soon, and means nothing.
  void cancel(std::size_t worker);

  /// Those of the workers that have a result. None if `wake` is ready first, or the time is up.
  std::vector<std::size_t> wait(const std::vector<std::size_t>& workers, Waitable wake,
                                std::chrono::milliseconds most);

  /// Waits for the result. Throws `NotStarted`.
  Run collect(std::size_t worker);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace babyshark
