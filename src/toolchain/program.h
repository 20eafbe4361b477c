// From a source file or a command to something that runs the judge's tasks.
#pragma once

#include "languages/program.h"
#include "toolchain/languages.h"
#include "toolchain/local_context.h"

namespace babyshark {

/// Builds `file` in `folder`, and never changes it. Throws `Trouble` when the tools are missing.
Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder);

/// Programs run in a scratch folder, so each word that names a file here becomes its full path.
Program adopt(Command command);

/// Both must outlive the result.
RunTasks tasks_for(Runner& runner, const Program& program);

}  // namespace babyshark
