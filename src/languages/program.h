// What a build gives: the commands that run a program, or why there are none.
#pragma once

#include "core/source_facts.h"
#include "languages/build_context.h"
#include "languages/cited_lines.h"

namespace babyshark {

/// In each command, the last word names the program: its file, or its class.
struct Program {
  Command command;    // Empty after a compile error, unless our fixed copy builds.
  Command host;       // Empty where the language has none: see run/job.h.
  Command sanitized;  // Likewise.
  /// Builds a copy that reports its events, and is a host if the program has one. Empty if it
  /// cannot. It uses the context that built the program.
  std::function<Command()> build_traced = [] { return Command(); };
  /// Where its error output points in the file of that name.
  std::optional<Finding> (*read_finding)(const std::string& name,
                                         const std::string& errors) = first_line_cited;
  std::vector<std::string> input_names;  // Local files that it may open in place of its input.
  std::string replaced_input;  // The path that our copy has `stand_in_input` for, or empty.
  SourceFacts facts;

  std::string source;  // As the learner wrote it, in UTF-8.
  std::string own_name;
  std::string copy_name;  // What we built: the same lines, under a name that its tools accept.
  std::string folder;     // What stands before that name in its full path.

  std::string compiler_output;  // Of the source as it was written.
  std::vector<Note> fixes;      // What to change so that it builds.
  std::size_t first_error = 0;
  std::vector<Note> notes;
  std::vector<Note> warnings;  // The compiler's, of the kinds that explain a failure.
  int missing_return = 0;      // The line that one of those says lacks a `return`.

  std::string copy_path() const { return folder + copy_name; }

  /// `text`, with our copy of the source called by the learner's own name for it.
  std::string with_own_name(std::string text) const;

  /// `run`, with where it failed, and with its error output under the learner's own name.
  Run interpreted(Run run) const;

  bool is_hosted(Way way) const {
    return (way == Way::hosted || way == Way::traced) && !host.empty();
  }

  /// Empty if it cannot be run in that way. The traced copy is built once, when first asked for.
  const Command& command_for(Way way) const;

  mutable std::optional<Command> traced;  // What `build_traced` gave.
};

}  // namespace babyshark
