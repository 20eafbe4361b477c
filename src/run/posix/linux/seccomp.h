// Confines a process to some system calls, by seccomp(2). It closes what Landlock leaves open: the
// network, the modes and owners of files, and other processes.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace babyshark {

bool has_seccomp();

/// Confines the calling thread, and all that it starts from now on, for good. Loading so long a
/// filter takes half as long as a whole run of a C program, so a worker does it once, to itself.
/// Throws if it cannot.
void filter_system_calls();

/// Makes the caller lead a new process group. The filter lets nothing else change a group, so one
/// signal ends all that a program has started.
bool start_process_group();

/// Where Landlock does not keep signals inside the sandbox, a program may signal only itself.
class SignalFilter {
 public:
  SignalFilter();

  /// Confines the caller, with system calls alone. False, with errno set, if it cannot.
  bool apply();

 private:
  std::vector<sock_filter> program_;
  std::vector<sock_filter> patched_;  // Room for `program_` with the caller's id in it.
};

}  // namespace babyshark
