// What a build gives: the commands that run a program, or why there are none.
#pragma once

#include "core/build_result.h"
#include "languages/build_context.h"
#include "languages/cited_lines.h"

namespace babyshark {

/// In each command, the last word names the program: its file, or its class.
struct Program : BuildResult {
  Command command;  // Empty after a compile error, unless our fixed copy builds.
  Command host;     // Empty where the language has none: see run/job.h.
  /// Gives a copy with sanitizers, or nothing. Like the next, it uses the context that built the
  /// program, and may be called beside other work.
  std::function<Command()> build_sanitized = [] { return Command(); };
  /// Builds a copy that reports its events, and is a host if the program has one. Empty if it
  /// cannot.
  std::function<Command()> build_traced = [] { return Command(); };
  /// Builds that text, which is a schema of this program: see repair/schema.h. It is only ever run
  /// as `Way::hosted`.
  std::function<Program(const std::string&)> build_schema;
  /// Fills the cache with what this check did without.
  std::function<void()> prepare_next_check = [] {};
  /// Where its error output points in the file of that name.
  std::optional<Finding> (*read_finding)(const std::string& name,
                                         const std::string& errors) = first_line_cited;
  std::vector<std::string> input_names;  // Local files that it may open in place of its input.
  std::string replaced_input;  // The path that our copy has `stand_in_input` for, or empty.

  std::string own_name;
  std::string copy_name;  // What we built: the same lines, under a name that its tools accept.
  std::string folder;     // What stands before that name in its full path.

  std::string copy_path() const { return folder + copy_name; }

  /// `text`, with our copy of the source called by the learner's own name for it.
  std::string with_own_name(std::string text) const;

  /// `run`, with where it failed, and with its error output under the learner's own name.
  Run interpreted(Run run) const;

  /// All that `compiler_output` cites in the source.
  std::set<int> lines_with_errors() const;

  bool is_hosted(Way way) const {
    return (way == Way::hosted || way == Way::traced) && !host.empty();
  }

  /// Empty if it cannot be run in that way. A copy is built once, when first asked for.
  const Command& command_for(Way way) const;

  mutable std::optional<Command> sanitized, traced;  // What building them gave.
};

}  // namespace babyshark
