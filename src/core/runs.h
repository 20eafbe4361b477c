// What the judge asks of whoever runs a program for it, and what it is told. Nothing else passes
// between the two, so the judge needs no process and no clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace babyshark {

using Seconds = std::chrono::duration<double>;

struct Limits {
  Seconds cpu{2};       // Of all its threads and children.
  int memory_mb = 512;  // Peak resident memory.
  int output_mb = 16;   // Standard output and standard error together.
  /// It is asleep once its CPU time and its idle time together pass `cpu` by this.
  Seconds patience{3};

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// All that a run in the sandbox may write to files.
inline constexpr int most_disk_mb = 512;

struct Usage {
  enum class End {
    exited,
    signalled,
    too_slow,
    asleep,
    too_much_memory,
    too_much_output,
    too_many_processes,
    too_much_disk
  };

  End end = End::exited;
  int code = 0;  // The exit status, or the signal.
  Seconds cpu{};
  Seconds idle{};  // While it wanted no core. Waiting for one is neither this nor `cpu`.
  std::int64_t memory_kb = 0;
  std::int64_t output_kb = 0;
  bool hosted = false;   // It shared a process with other runs.
  Seconds host_start{};  // What it cost to start a host for it, if none was left.

  bool succeeded() const { return end == End::exited && code == 0; }
  /// How long it takes on a machine with nothing else to do.
  Seconds cost() const { return cpu + idle; }
};

/// Where a sanitizer or a crash points, in the learner's file.
struct Finding {
  int line;
  std::string what;  // What the sanitizer says is wrong. Empty for a plain crash.
};

struct Run : Usage {
  std::string out;  // The start and the end of each, some kilobytes in all.
  std::string err;
  std::string events;     // Of a traced run: see trace/events.h.
  std::string left_name;  // A small file that it made in its folder, if any,
  std::string left_text;  // and what that holds.
  std::optional<Finding> finding;
};

/// What the sandbox keeps a program from. Some systems cannot give all of it.
struct Confinement {
  bool is_on = false;
  bool writes = false;  // Outside its own folder.
  bool reads = false;   // Of the user's files.
  bool network = false;

  bool is_partial() const { return is_on && !(writes && reads && network); }
};

enum class Way {
  alone,      // In a process of its own, as at an online judge.
  hosted,     // In a process that is kept, where the language has a host. Otherwise alone.
  sanitized,  // Built with sanitizers. Where there are none, nothing is run.
  traced,     // Reporting its events. Where it cannot be made to, nothing is run.
};

struct Task {
  std::string input;
  Limits limits;
  std::string tracing;   // For a traced run: what its `events_file` starts with.
  std::string switches;  // For a run of a schema.
};

/// In the folder of a schema (see repair/schema.h), it holds numbers with spaces between: the most
/// ticks that the run may take, how many switches there are, and an index and a value for each that
/// is not 0. A loop's round is a tick, and so is a recursive call.
inline constexpr const char* switches_file = "babyshark-switches";
inline constexpr int out_of_ticks_status = 97;

/// In a traced program's folder. At the start it holds the most events that may be reported, and
/// then " snapshots" if those are wanted. At the end it holds the events. Those that are skipped in
/// a long loop count an eighth each, and a snapshot counts by its size.
inline constexpr const char* events_file = "babyshark-events";

/// Gets each result with the index of its task, in order. False ends the work.
using Take = std::function<bool(std::size_t, Run)>;

using RunTasks = std::function<void(std::span<const Task>, Way, const Take&)>;

/// An edited copy of the program.
struct Built {
  RunTasks run;                // Empty if it does not build.
  std::set<int> error_lines;   // All that the compiler then cites.
  bool is_fixed_copy = false;  // It builds only with our fixes.
};

/// Waits for work that was started, and may be called once. Dropping it abandons the work.
using Join = std::function<void()>;
using StartWork = std::function<Join(std::function<void()>)>;

/// A `StartWork` for where there is no other core: the work is done when it is waited for.
inline Join start_later(std::function<void()> work) { return work; }

/// The result of work that was started. Copies share it.
template <class Value>
class Pending {
 public:
  Pending(const StartWork& start, std::function<Value()> work) {
    state_->join = start([&value = state_->value, work = std::move(work)] { value = work(); });
  }

  const Value& get() const {
    if (state_->join) std::exchange(state_->join, nullptr)();
    return *state_->value;  // NOLINT(bugprone-unchecked-optional-access): the work has set it.
  }

 private:
  struct State {
    std::optional<Value> value;
    Join join;  // Last, so that the work has ended before its result is destroyed.
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

/// For the learner. `key` names a phrase in view/messages.txt. `values` fill it, and may hold raw
/// bytes.
struct Note {
  std::string_view key;
  std::vector<std::string> values;
  int error_number = 0;  // If set, its words are one more value.
};

}  // namespace babyshark
