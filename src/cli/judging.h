// Joins the two halves: the toolchain builds a program, and the judge is handed a way to run it.
#pragma once

#include "judge/check.h"
#include "toolchain/program.h"

namespace babyshark {

struct CheckPlan : Plan {
  const Language* language = nullptr;  // By default, what the file's name says.
  std::optional<Seconds> time_limit;   // By default, the language's.
  std::optional<int> memory_mb;
  std::optional<int> output_mb;
  Seconds stress{};  // Of wall time, on further boards.
  bool is_confined = true;
  std::string piped;  // What the file "-" holds.
};

/// Why that file cannot be judged, and what to do instead.
Note lacking(const ForeignLanguage& language, const fs::path& file);

/// Writes what came on standard input in `folder`, under a name that tells its language.
fs::path save_piped(const CheckPlan& plan, const fs::path& folder);

/// Both return our own trouble in the report, and throw only `Interrupted`.
Report check_file(Runner& runner, const fs::path& given, CheckPlan plan, const Listener& listener);
Report check_command_line(Runner& runner, const Command& command, const CheckPlan& plan,
                          const Listener& listener);

}  // namespace babyshark
