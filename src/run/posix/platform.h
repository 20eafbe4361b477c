// What the runner needs beyond POSIX. Each system has a file of its own for it.
#pragma once

#include <sys/types.h>

#include "os/disk.h"
#include "run/child.h"

namespace babyshark {

struct Spawn {
  char* const* arguments;  // Both lists end with null.
  char* const* variables;
  const fs::path& folder;
  /// Each is a descriptor of ours, and its number in the program.
  const std::vector<std::pair<int, int>>& streams;
  const Sandbox& sandbox;
};

/// Starts the program in a process group of its own, with every signal at its default, and confined
/// as far as this machine can. Returns errno, or 0.
int spawn(const Spawn& plan, pid_t& pid);

/// Adds what a process and all its descendants use, and what those that have ended used.
void add_activity(pid_t pid, Activity& activity);

/// Of its own threads alone. Cost: one system call.
Seconds cpu_time_of(pid_t pid);

/// By itself, and by the children that it has reaped. See `Activity::written`.
std::int64_t bytes_written_by(pid_t pid);

std::vector<pid_t> children_of(pid_t pid);

/// From now on, a descendant whose parent ends becomes our child, where the system can.
void adopt_orphans();

/// A file with no name, which a program can open again as /dev/stdin.
Fd nameless_file();

/// The unit of `ru_maxrss`.
extern const int bytes_in_rss_unit;

}  // namespace babyshark
