// One attempt to build a program, as each language's own function is handed it.
#pragma once

#include "languages/program.h"

namespace babyshark {

struct Build {
  BuildContext& context;
  Limits limits;
  std::string text;  // The source, fitted to our folder.
  Program program;
  std::vector<std::string> headers;  // That a fixed copy gets.
  bool is_fixed_copy = false;
  Command flags;  // That this compiler turned out to need.

  /// Writes `text` as the program's copy, and returns `name`.
  std::string write_source(const std::string& name);

  /// A build of `schema` in the same folder, with nothing written or compiled yet.
  Build for_schema(const std::string& schema) const;

  /// False if the compiler failed, which is then recorded in the program.
  bool accept(const Run& compiler);
  bool compile(const Command& command) { return accept(context.run(command)); }

  /// Adds a note if the version that `command` prints, as in "v12.22", is below `least`.
  bool note_if_old(const Command& command, std::pair<int, int> least);
};

}  // namespace babyshark
