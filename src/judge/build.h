// From a source file or a command to something that can be run on a board.
#pragma once

#include "judge/report.h"
#include "judge/runner.h"
#include "judge/source.h"

namespace babyshark {

struct Program {
  Command command;
  Command sanitized;  // C and C++, where the compiler has the sanitizers.
  Source source;
  std::vector<Note> warnings;  // The compiler's, of the kinds that explain a failure.
};

/// Builds `report.file` in `folder`. Empty on a compile error, which it leaves in the report.
/// Throws `Trouble` when the tools are missing.
std::optional<Program> build(Runner& runner, const fs::path& folder, Report& report);

/// Programs run in a scratch folder, so each word that names a file here becomes its full path.
Program adopt(Command command);

/// `text`, with our copy of the source called by the learner's own name for it.
std::string with_own_name(std::string text, const fs::path& folder, const Source& source,
                          const fs::path& file);

}  // namespace babyshark
