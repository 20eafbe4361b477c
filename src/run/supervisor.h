// Runs one job at a time under its limits, and leaves no process behind. This is no sandbox.
// Tested by tests/command/test_runner.py.
#pragma once

#include "os/files.h"
#include "run/child.h"

namespace babyshark {

/// Takes over the calling process: its environment, its limits, and every child it has.
class Supervisor {
 public:
  explicit Supervisor(fs::path folder);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { dismiss_host(); }

  /// Ends early, with a result that means nothing, when `cancel` becomes readable.
  Run run(const Job& job, int cancel);

 private:
  /// True if the child is a host, has done its job, and can take another.
  bool attend(const Child& child, const Limits& limits, int cancel, Run& run);
  void end_orphans() const;
  void dismiss_host();

  fs::path folder_;
  Signals children_ = {SIGCHLD};
  std::optional<Child> host_;
};

}  // namespace babyshark
