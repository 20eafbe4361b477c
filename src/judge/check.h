// The judge: builds a program, looks for a board that it fails on, shrinks it, and asks why.
#pragma once

#include "judge/trial.h"

namespace babyshark {

struct CheckPlan {
  const Language* language = nullptr;  // By default, what the file's name says.
  std::optional<Seconds> time_limit;   // By default, the language's.
  std::optional<int> memory_mb;
  std::optional<int> output_mb;
  std::vector<Board> own_boards;
  Seconds stress{};  // Of wall time, on further boards.
  std::uint64_t seed = 1;
  bool diagnose = true;
};

/// Both return our own trouble in the report, and throw only `Interrupted`.
Report check_file(Runner& runner, const fs::path& file, const CheckPlan& plan,
                  const Progress& progress);
Report check_program(Runner& runner, const Command& command, const CheckPlan& plan,
                     const Progress& progress);

}  // namespace babyshark
