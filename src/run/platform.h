// What the runner needs beyond POSIX. Each system has a file of its own for it.
#pragma once

#include <sys/types.h>

#include "core/runs.h"
#include "os/system.h"

namespace babyshark {

struct Activity {
  Seconds cpu{};
  std::int64_t memory_kb = 0;
  bool busy = false;  // Some thread is running, or waiting for a core or a disk.
};

/// Adds what a process and all its descendants use, and what those that have ended used.
void add_activity(pid_t pid, Activity& activity);

/// Of its own threads alone. Cost: one system call.
Seconds cpu_time_of(pid_t pid);

std::vector<pid_t> children_of(pid_t pid);

/// From now on, a descendant whose parent ends becomes our child.
void adopt_orphans();

/// A file with no name, which a program can open again as /dev/stdin.
Fd nameless_file();

}  // namespace babyshark
