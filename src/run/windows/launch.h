// Starting a process, as CreateProcess wants it.
#pragma once

#include <array>
#include <map>

#include "os/windows/api.h"
#include "run/job.h"

namespace babyshark {

struct Launch {
  Command command;
  fs::path folder;
  std::map<std::string, std::string> variables;  // Changes to ours. An empty one is unset.
  std::array<HANDLE, 3> streams;                 // It inherits these, and nothing else.
};

/// The process is in `job` before it runs. Throws `NotStarted`.
Handle launch(const Launch& plan, HANDLE job);

}  // namespace babyshark
