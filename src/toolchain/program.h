// From a source file or a command to something that runs the judge's tasks.
#pragma once

#include "run/runner.h"
#include "toolchain/languages.h"
#include "toolchain/traces.h"

namespace babyshark {

/// Thrown for what keeps us from judging at all, which is never the learner's fault.
struct Trouble : Note {};

struct Program {
  Command command;    // Empty after a compile error, unless our mended copy builds.
  Command host;       // Empty where the language has none: see run/job.h.
  Command sanitized;  // Likewise.
  /// Builds a copy that reports its steps, and is a host if the program has one. Empty if it
  /// cannot.
  std::function<Command()> build_watched = [] { return Command(); };
  /// Where its error output points in the file of that name.
  std::optional<Finding> (*read_finding)(const std::string& name,
                                         const std::string& errors) = first_line_cited;
  std::vector<std::string> input_names;  // Local files that it opens in place of its input.

  std::string source;  // As the learner wrote it, in UTF-8.
  fs::path copy;       // What we built: the same lines, under a name that its tools accept.
  std::string own_name;

  std::string compiler_output;  // Of the source as it was written.
  std::vector<Note> mends;      // What to change so that it builds.
  std::size_t first_error = 0;
  std::vector<Note> notes;
  std::vector<Note> warnings;  // The compiler's, of the kinds that explain a failure.

  /// `text`, with our copy of the source called by the learner's own name for it.
  std::string with_own_name(std::string text) const;
};

/// Builds `file` in `folder`, and never changes it. Throws `Trouble` when the tools are missing.
Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder);

/// Programs run in a scratch folder, so each word that names a file here becomes its full path.
Program adopt(Command command);

/// Both must outlive the result.
RunTasks tasks_for(Runner& runner, const Program& program);

}  // namespace babyshark
