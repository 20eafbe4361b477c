// Starting a process, as CreateProcess wants it.
#pragma once

#include <array>

#include "os/windows/api.h"
#include "run/job.h"

namespace babyshark {

struct Launch {
  Command command;
  fs::path folder;
  Variables variables;
  std::array<HANDLE, 3> streams;  // It inherits these, and nothing else.
  HANDLE token;                   // To run with. If null, ours.
};

/// The process is in `job` before it runs. Throws `NotStarted`.
Handle launch(const Launch& plan, HANDLE job);

}  // namespace babyshark
