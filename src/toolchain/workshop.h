// What every language builds with: a folder, our copy of the source, and a way to run tools.
#pragma once

#include "toolchain/program.h"

namespace babyshark {

struct Workshop {
  Runner& runner;
  const Language& language;
  Limits limits;
  fs::path folder;
  std::string text;  // The source, fitted to our folder.
  Program program;
  std::vector<std::string> headers;  // That a mended copy gets.

  /// The full path of the first of "a|b" that is installed. Throws `Trouble` if none is.
  std::string tool(std::string_view names) const;

  /// Likewise, but empty if none is.
  static std::string optional_tool(std::string_view names);

  /// The full path of what a compiler made, whose name ends in .exe on every system. Throws
  /// `Trouble` if it cannot be run from there.
  std::string executable(const std::string& name) const;

  /// Writes a file of ours into the folder, and returns its full path.
  std::string put(const std::string& name, std::string_view bytes) const;

  /// Writes `text` as the program's copy, and returns `name`.
  std::string put_source(const std::string& name);

  /// Runs tools in the folder, all at once. Throws `Trouble` if the first one is broken.
  std::vector<Run> run(const std::vector<Command>& commands) const;

  /// False if the compiler failed, which is then recorded in the program.
  bool accept(const Run& compiler);
  /// Adds a note if the version that `command` prints, as in "v12.22", is below `least`.
  bool note_if_old(const Command& command, std::pair<int, int> least);

  bool compile(const Command& command) { return accept(run({command})[0]); }
};

inline Command operator+(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

}  // namespace babyshark
