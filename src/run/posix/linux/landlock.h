// Confines a process to some files, by landlock(7).
#pragma once

#include "os/disk.h"
#include "run/sandbox.h"

namespace babyshark {

/// 0 where the kernel has none. BABYSHARK_LANDLOCK_ABI lowers it, for the tests.
int landlock_abi();

/// From here on, Landlock keeps a process from signalling those outside its sandbox.
inline constexpr int abi_that_scopes_signals = 6;

class FileRules {
 public:
  /// Opens the paths. Those that do not exist are left out.
  FileRules(const Sandbox& sandbox, const fs::path& folder);

  bool are_for(const Sandbox& sandbox, const fs::path& folder) const {
    return sandbox == sandbox_ && folder.native() == folder_.native();
  }

  /// Confines the caller, with system calls alone. False, with errno set, if it cannot.
  bool apply() const;

 private:
  struct Rule {
    Fd path;
    std::uint64_t rights;
  };

  void allow(const std::string& path, std::uint64_t rights);
  int make_ruleset() const;

  Sandbox sandbox_;
  fs::path folder_;
  std::vector<Rule> rules_;
  Fd ruleset_;  // Of `rules_`, for the jobs that need no more.
};

}  // namespace babyshark
