// A process that we started, in a group of its own, with its streams.
#pragma once

#include <sys/types.h>

#include "os/system.h"
#include "run/capture.h"
#include "run/job.h"

namespace babyshark {

/// We hold both ends, so that only data wakes us, and a write never fails.
struct Pipe {
  Pipe();

  /// Without waiting. False when nothing was there.
  bool read_into(Capture& capture) const;

  Fd from, to;
};

class Child {
 public:
  /// Starts the job's command in `folder`, or throws `NotStarted`.
  Child(const Job& job, const fs::path& folder);

  void set_input(const std::string& text);
  bool has_exited() const;

  /// Kills the group, reaps the process, and adds its status and its totals to `run`.
  void end(Run& run) const;

  const Command command;
  pid_t pid = 0;
  Pipe out, err;
  std::optional<Pipe> go, done;  // For a host.

 private:
  Fd input_;
};

}  // namespace babyshark
