// From a source file to something that runs the judge's tasks.
#pragma once

#include "languages/program.h"
#include "toolchain/languages.h"
#include "toolchain/local_context.h"

namespace babyshark {

struct LocalProgram {
  /// For its runs. It may open to more tools later, as when the traced copy is built. It owns what
  /// the program's unfinished builds use, so it stands first, to be destroyed last.
  std::function<Sandbox()> sandbox;
  Program program;
};

struct BuildPlan {
  const Language& language;
  Limits limits;
  fs::path folder;  // To build in.
  bool is_confined = true;
};

/// Never changes `file`. Throws `Trouble` when the tools are missing or do not work.
LocalProgram build(Runner& runner, const fs::path& file, const BuildPlan& plan);

/// Edited copies of a program that `build` made with that file and plan. It must outlive them.
Built build_schema(Runner& runner, const LocalProgram& original, const std::string& text);
Built build_patched(Runner& runner, const LocalProgram& original, const fs::path& file,
                    const BuildPlan& plan, const std::string& text);

/// Both must outlive the result, which is empty if there is nothing to run. Several threads may
/// call it at once.
RunTasks tasks_for(Runner& runner, const LocalProgram& local);

}  // namespace babyshark
