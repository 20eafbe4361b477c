// What each stage of a check may spend. All of it is counted in runs, or in what they cost on an
// idle machine, so a busy one gives the same report. docs/internals.md shows this table.
#pragma once

#include <array>
#include <limits>
#include <string_view>

#include "core/runs.h"

namespace babyshark {

enum class Stage {
  building,
  testing,
  stressing,
  extra_stressing,
  shrinking,
  confirming,
  diagnosing,
  timing,
  sanitizing,
  tracing,
  repairing,
  rechecking
};

/// Seconds plus starts, so that a program is not cut short for being slow to start.
struct Budget {
  std::string_view name;
  double seconds = std::numeric_limits<double>::infinity();
  int starts = 0;     // Times what the program takes on a tiny board; a quarter of that if hosted.
  double limits = 0;  // Times its time limit, in place of `seconds` if that is more.
  /// So many runs that end are not charged for starting, whose cost varies most between machines.
  int free_starts = 0;
};

inline constexpr std::array<Budget, 12> budgets = {{
    {"building"},
    {"testing", 13, 0, 1.6},  // The suite.
    {"stressing", 18, 0,
     2.25},               // Every trip, and the generated boards. Less what the suite has spent.
    {"extra_stressing"},  // More of those, for as long as the user asked.
    {"shrinking", 3, 150},
    {"confirming"},  // A few runs in processes of their own, and the user's own boards.
    {"diagnosing", 8, 50, 0, 400},
    {"timing", 0, 50, 1},  // How a slow program's time grows.
    {"sanitizing", 1},
    {"tracing", 12, 25},
    {"repairing"},   // See below.
    {"rechecking"},  // A patched program gets a check of its own, with all of these budgets.
}};

/// The most that a start counts for in those budgets.
inline constexpr Seconds dearest_start{0.15};

/// The bound on a whole check, by the clock, not counting the boards and the time that the user
/// asks for. It is far above what the budgets allow, so that it ends only what they do not cover.
/// With another version to compare, there are many more builds.
inline Seconds longest_check(const Limits& limits, bool compares = false) {
  return (Seconds(120) + 10 * limits.cpu) * (compares ? 4 : 1);
}

/// For the search for a fix. A usual solution has under 2,000 tokens.
inline constexpr int most_edited_tokens = 5000;
inline constexpr std::size_t most_proposed_edits = 1000;
inline constexpr int most_schema_builds = 4;
inline constexpr int most_full_checks = 3;
inline constexpr int most_compared_builds = 150;
inline constexpr int most_repair_runs = 3000;
/// Of CPU time. Only a program that is slow even on a tiny board comes near it.
inline constexpr Seconds longest_repair{40};
/// A run counts once more for every so many cells that a plain solution looks at on its board.
inline constexpr int work_of_one_run = 300;

/// For one traced run.
inline constexpr int most_traced_events = 1'000'000;
inline constexpr Limits tracing_limits = {Seconds(6), 2048, 16, Seconds(1)};

constexpr const Budget& budget_of(Stage stage) { return budgets[static_cast<int>(stage)]; }

/// Told the stage, and the runs made in it.
using Progress = std::function<void(Stage, std::int64_t)>;

}  // namespace babyshark
