// A process that we started, with all that it starts in turn, and its streams.
// Implemented in run/posix and in run/windows.
#pragma once

#include "os/system.h"
#include "run/capture.h"
#include "run/job.h"

namespace babyshark {

/// How often a child is looked at.
inline constexpr std::chrono::milliseconds tick{10};

/// Once in each worker, before its first child. On POSIX this takes over the process: its limits,
/// and every child it has.
void prepare_for_children();

struct Activity {
  Seconds cpu{};
  std::int64_t memory_kb = 0;
  std::int64_t written =
      0;              // Bytes, to files and perhaps to its streams. 0 if the system cannot tell.
  bool busy = false;  // Some thread is running, or waiting for a core or a disk.
  int tasks = 0;      // Processes and threads. The count may stop once it is past `most_tasks`.
};

struct Streams {
  Capture out, err;
  Capture status;  // What a host writes when it is done.
};

class Child {
 public:
  enum class News { none, exited, cancelled };

  /// Starts the job's command in `folder`, or throws `NotStarted`.
  Child(const Job& job, const fs::path& folder);
  ~Child();

  /// Gives a host its next job. CPU time and writes are counted from here.
  void assign(const std::string& input);

  /// Waits a tick at most for output, for its end, or for `cancel`.
  News listen(Streams& streams, Waitable cancel);

  /// Takes the output that is there already.
  void drain(Streams& streams);

  Activity activity();

  /// Cheaper than `activity`, and may leave out its children.
  Seconds cpu_time() const;

  /// By how much this system may overstate CPU time.
  Seconds leeway() const;

  /// Ends all of it, and adds its status and its totals to `run`.
  void end(Run& run);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace babyshark
