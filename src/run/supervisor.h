// Runs one job at a time under its limits, and leaves no process behind.
// Tested by tests/run_test.cpp and tests/command/test_runner.py.
#pragma once

#include "os/files.h"
#include "run/child.h"

namespace babyshark {

class Supervisor {
 public:
  /// A worker has just one.
  explicit Supervisor(fs::path folder);

  /// Ends early, with a result that means nothing, when `cancel` is ready.
  Run run(const Job& job, Waitable cancel);

 private:
  void offer(const fs::path& path, std::string_view bytes) const;
  bool has_filled_folders(const Job& job);
  /// True if the child is a host, has done its job, and can take another.
  bool supervise(Child& child, const Job& job, const Limits& limits, Waitable cancel, Run& run);
  Run run_in_host(const Job& job, const fs::path& folder, Waitable cancel);

  fs::path folder_;
  std::optional<Child> host_;
  Job host_job_;  // That started it.
  Seconds next_measuring_{};
};

}  // namespace babyshark
