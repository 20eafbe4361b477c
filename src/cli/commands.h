// What was asked for on the command line, and the commands that do it. Each returns the exit code.
#pragma once

#include <optional>

#include "cli/judging.h"
#include "os/walk.h"
#include "view/console.h"

namespace babyshark {

inline constexpr int exit_rejected = 1;
inline constexpr int exit_trouble = 2;

inline int exit_code_of(const Report& report) {
  return report.trouble ? exit_trouble : report.is_accepted() ? 0 : exit_rejected;
}

inline int usual_jobs() { return std::min(available_cores(), 8); }

/// An empty string or optional is a flag that was not given.
struct Options {
  int (*command)(Console&, const Options&) = nullptr;
  std::vector<std::string> operands;
  Command after_dashes;

  bool strict = false;
  bool json = false;
  bool force = false;
  bool watch = false;
  bool shows_fix = false;
  bool is_in_own_window = false;  // A file was dropped on us.
  std::function<bool()> stops_watching = [] { return false; };
  std::string format;
  std::string html;
  std::optional<std::int64_t> meal;
  Mistakes mistakes;

  CheckPlan plan;
  std::optional<int> jobs;
  std::string tests;
  std::string against;
  std::string board;
  std::optional<Cell> why;
  std::string save;

  std::vector<std::string> members, include, exclude;
  std::string only;
  std::string csv;
  bool allows_unconfined = false;

  std::optional<int> size;
  std::optional<int> trip;
  std::int64_t count = 1;
  std::uint64_t seed = 1;
};

int solve_command(Console& console, const Options& options);
int explain_command(Console& console, const Options& options);
int replay_command(Console& console, const Options& options);
int check_command(Console& console, const Options& options);
int group_command(Console& console, const Options& options);
int gen_command(Console& console, const Options& options);
int mistakes_command(Console& console, const Options& options);
int export_command(Console& console, const Options& options);

/// Lists the links that were not followed.
void warn_of_links(Console& console, const Walk& walk);

/// Throws `Refusal` if there is no such mistake.
const Mistake* require_mistake(const Messages& messages, const std::string& name);

}  // namespace babyshark
