// One run of one program, as the runner is asked for it.
#pragma once

#include <algorithm>

#include "run/sandbox.h"

namespace babyshark {

using Command = std::vector<std::string>;

/// A host is a program that stays from one job to the next. It gets two more arguments: the paths
/// of a pipe to read from, and of one to write to. It writes one byte when it is ready. Then, for
/// each byte that it reads, it does one job on its standard streams, and writes the exit status as
/// one byte. Its input is a file that is filled and rewound for each job. If it exits, or passes a
/// limit, that is the job's result, and the next job starts another.
struct Job {
  Command command;
  std::string input;
  Limits limits;
  std::string folder;  // Where it runs. If empty, in a folder that is empty.
  /// Files that also give the input, in that empty folder.
  std::vector<std::string> input_names;
  bool hosted = false;   // The command is a host.
  std::string tracing;   // If set, what its `events_file` starts with. That is then collected.
  std::string switches;  // If set, what its `switches_file` holds.
  Sandbox sandbox;
  std::size_t kept_bytes = 4096;  // Of each end of each output.
};

/// Whether a full path is among a job's `input_names`, so that no other job may run meanwhile.
inline bool shares_a_file(const std::vector<std::string>& input_names) {
  return std::any_of(input_names.begin(), input_names.end(),
                     [](const fs::path& name) { return name.is_absolute(); });
}

/// Thrown when the system cannot start a command at all.
struct NotStarted {
  std::string program;
  int error_number;
  int policy = 0;  // Windows' own number for the error, if a policy or a virus scanner forbade it.
};

}  // namespace babyshark
