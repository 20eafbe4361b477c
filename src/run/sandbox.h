// What a job may touch. docs/sandbox.md says what each system makes of it.
// Tested by tests/command/test_sandbox.py.
#pragma once

#include "core/runs.h"
#include "os/system.h"

namespace babyshark {

/// A job may always write in the folder that it runs in, and read the system's own programs.
struct Sandbox {
  bool is_on = true;
  std::string own_folder;                 // One more to write in, if not empty.
  std::vector<std::string> readable;      // Files, and folders with all that is in them.
  std::vector<std::string> tool_folders;  // The start of its PATH.
  std::vector<std::string> variables;     // Each as NAME=value. They are set even if it is off.
  /// To read its own memory map, as sanitizers and virtual machines do. It costs each run a little.
  bool may_inspect_itself = true;

  friend bool operator==(const Sandbox&, const Sandbox&) = default;
};

/// The most processes and threads that a job in the sandbox may have at once.
inline constexpr int most_tasks = 512;

/// What a sandbox that is on gives on this machine. It may try a write in `scratch`.
Confinement available_confinement(const fs::path& scratch);

}  // namespace babyshark
