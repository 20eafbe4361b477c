// Runs one program under limits, and leaves no process behind. This is no sandbox.
// Tested by tests/command/test_runner.py.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "os/files.h"

namespace babyshark {

using Seconds = std::chrono::duration<double>;

inline Seconds now() { return std::chrono::steady_clock::now().time_since_epoch(); }

struct Limits {
  Seconds cpu{2};       // Of all its threads and children.
  int memory_mb = 512;  // Peak resident memory.
  int output_mb = 16;   // Standard output and standard error together.
  /// It is asleep once the wall clock passes `cpu` by this, having used under 5% of it.
  Seconds patience{3};
};

struct Job {
  std::vector<std::string> command;
  std::string input;
  Limits limits;
  std::string folder;                    // Where it runs. If empty, in a folder that is new.
  std::vector<std::string> input_names;  // In that new folder, files that also give the input.
};

struct Usage {
  enum class End {
    exited,
    signalled,
    too_slow,
    asleep,
    too_much_memory,
    too_much_output,
    not_started,
    cancelled
  };

  End end = End::exited;
  int code = 0;  // The exit status, the signal, or the errno that kept it from starting.
  Seconds cpu{};
  Seconds wall{};
  std::int64_t memory_kb = 0;

  bool succeeded() const { return end == End::exited && code == 0; }
};

struct Run : Usage {
  std::string out;  // The start and the end of each, some kilobytes in all.
  std::string err;
};

/// Makes `name`, within `folder`, read as the standard input of whoever opens it.
void offer_input(const fs::path& folder, const std::string& name);

/// Takes over the calling process: its environment, its limits, and every child it has.
class Supervisor {
 public:
  explicit Supervisor(fs::path folder);

  /// Ends early when `cancel` becomes readable.
  Run run(const Job& job, int cancel);

 private:
  fs::path folder_;
  Signals children_ = {SIGCHLD};
};

}  // namespace babyshark
