// Finds the tools for one program, and opens its sandbox to each that it finds.
#pragma once

#include "run/runner.h"

namespace babyshark {

class Tools {
 public:
  Tools(Runner& runner, Sandbox sandbox) : runner_(runner), sandbox_(std::move(sandbox)) {}

  /// The full path of the first of "a|b" that is installed and works, or nothing. A shim, such as
  /// pyenv's or rustup's, gives way to the real tool. A name with a folder is taken as it is.
  std::string find(std::string_view names);

  /// The first that was found and passed over as broken, and what it said. Or empty.
  const std::vector<std::string>& broken() const { return broken_; }

  Sandbox& sandbox() { return sandbox_; }

 private:
  std::string resolve(const fs::path& tool);

  Runner& runner_;
  Sandbox sandbox_;
  std::map<std::string, std::string, std::less<>> found_;
  std::vector<std::string> broken_;
};

/// Runs a command of ours with no sandbox, and remembers the answer: a shim is slow, and `--watch`
/// and `group` check many files with the same tools.
Run ask_once(Runner& runner, const Command& command);

/// The line of its output that tells why a tool failed.
std::string complaint_of(const Run& run);

}  // namespace babyshark
