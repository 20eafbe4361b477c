// What each stage of a check may spend. All of it is counted in runs, or in what they cost on an
// idle machine, so a busy one gives the same report. docs/judge.md shows this table.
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
  lingering,
  shrinking,
  confirming,
  diagnosing,
  timing,
  comparing,
  sanitizing,
  watching,
  glimpsing
};

/// The sum of three parts, so that a program is not cut short for being slow to start.
struct Budget {
  std::string_view name;
  double seconds = std::numeric_limits<double>::infinity();
  int starts = 0;  // Times what the program takes on a tiny board; a quarter of that if hosted.
  int limits = 0;  // Times its time limit.
};

inline constexpr std::array<Budget, 12> budgets = {{
    {"building"},
    {"testing"},        // The suite, and the user's own boards.
    {"stressing", 45},  // Every trip, and the generated boards.
    {"lingering"},      // More of those, for as long as the user asked.
    {"shrinking", 3, 150},
    {"confirming"},  // A few runs in processes of their own.
    {"diagnosing", 8, 250},
    {"timing", 0, 50, 1},   // How a slow program's time grows.
    {"comparing", 2, 100},  // What failing boards share, when no mistake fits.
    {"sanitizing", 1},
    {"watching", 8, 25},    // The counter-example and the lessons.
    {"glimpsing", 4, 100},  // More boards, for mistakes that explain only a part.
}};

/// For one watched run. One that is known to end may take five times the steps.
inline constexpr int most_watched_steps = 200'000;
inline constexpr Limits watching_limits = {Seconds(4), 2048, 16, Seconds(1)};

constexpr const Budget& budget_of(Stage stage) { return budgets[static_cast<int>(stage)]; }

/// Told the stage, and the runs made in it.
using Progress = std::function<void(Stage, std::int64_t)>;

}  // namespace babyshark
