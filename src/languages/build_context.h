// All that a language needs of the place where it is built. The command's context has a folder and
// processes (toolchain/local_context.h), and the page's has engines (web/check/page_context.h).
#pragma once

#include "core/runs.h"

namespace babyshark {

using Command = std::vector<std::string>;

inline Command operator+(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

/// How the tools of one system differ from those of the others.
struct Platform {
  Command c_flags;                                    // For every build of C or C++.
  Command c_verdict_flags;                            // And for the one that gives the verdict.
  Command node_flags = {"--stack-size=60000"};        // Within what the runner gives each program.
  std::string_view sanitizers = "address,undefined";  // Empty if there are none.
  bool has_dev_stdin = true;
  bool has_narrow_long = false;    // Of 32 bits.
  bool has_slow_compiler = false;  // So the verdict's build too tries the usual headers first.
  char path_separator = ':';       // Between the folders of a search path.
  /// Whether a program that knows only the system's code page can be given this as an argument.
  bool (*fits_code_page)(const std::string&) = [](const std::string&) { return true; };
};

struct SourceFile {
  std::string name;
  std::string text;  // In UTF-8.
};

/// How a compiler makes a file of our own text, in which no learner has a part.
struct Recipe {
  SourceFile input;
  Command command;  // -o and the output's path follow it, and then the input's.
  std::string output;
  /// If set, the output is the folder that this variable names: the compiler's own cache.
  std::string variable;
};

/// What keeps a context from going on, such as a missing tool or a full disk, is never the
/// learner's fault. The call then does not return, so a language has no such case to handle.
class BuildContext {
 public:
  virtual ~BuildContext() = default;

  virtual const Platform& platform() const = 0;

  /// The full path of the first of "a|b" that is installed, or nothing.
  virtual std::string find_tool(std::string_view names) = 0;
  /// Likewise, for one that must be there.
  virtual std::string tool(std::string_view names) = 0;
  /// The tool of that name from the same installation as `other`, or nothing.
  virtual std::string find_tool_beside(const std::string& other, std::string_view name) = 0;

  /// The full path of a file in the build's folder.
  virtual std::string path(const std::string& name) const = 0;
  /// Likewise, for what a compiler made. Its name ends in .exe on every system.
  virtual std::string executable(const std::string& name) const = 0;
  /// Writes a file into the folder, and returns its full path.
  virtual std::string write(const std::string& name, std::string_view bytes) = 0;
  /// Moves on to an empty folder.
  virtual void start_afresh() = 0;
  /// The small files with that extension in the learner's own folder, in order of name.
  virtual std::vector<SourceFile> files_beside_source(std::string_view extension) const = 0;
  /// Whether there is a file or a folder at that path from the learner's own folder.
  virtual bool is_beside_source(const std::string& path) const = 0;

  /// Runs a tool in the folder.
  virtual Run run(const Command& command) = 0;
  /// The folder that holds a recipe's input and output, which later checks find ready. Empty if
  /// they cannot be made or kept.
  virtual std::string cached(const Recipe& recipe) = 0;
  /// Whether `cached` would have nothing to make.
  virtual bool is_cached(const Recipe& recipe) = 0;
  /// For an output that the compiler has refused, so that a later check makes it again.
  virtual void discard(const Recipe& recipe) = 0;
  /// Gives later commands a copy of the recipe's output to write in, under its variable.
  virtual void copy_cached(const Recipe& recipe) = 0;
  /// For work that calls `run` beside the caller's own.
  virtual StartWork starter() const = 0;
};

}  // namespace babyshark
