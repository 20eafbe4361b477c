// From a source file to something that runs the judge's tasks.
#pragma once

#include "languages/program.h"
#include "toolchain/languages.h"
#include "toolchain/local_context.h"

namespace babyshark {

struct LocalProgram {
  Program program;
  /// For its runs. It may open to more tools later, as when the traced copy is built.
  std::function<Sandbox()> sandbox;
};

struct BuildPlan {
  const Language& language;
  Limits limits;
  fs::path folder;  // To build in.
  bool is_confined = true;
};

/// Never changes `file`. Throws `Trouble` when the tools are missing or do not work.
LocalProgram build(Runner& runner, const fs::path& file, const BuildPlan& plan);

/// Both must outlive the result, which is empty if there is nothing to run.
RunTasks tasks_for(Runner& runner, const LocalProgram& local);

}  // namespace babyshark
