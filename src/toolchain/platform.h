// How tools differ between systems. Each has a file in toolchain/platforms.
#pragma once

#include <map>

#include "run/job.h"

namespace babyshark {

struct Platform {
  /// Where IDEs and installers leave tools off the PATH, as `find_tool` takes them.
  std::vector<std::string_view> places;
  /// How to get each tool.
  std::map<std::string_view, std::string_view> installs;
  Command c_flags;                              // For every build of C or C++.
  Command c_verdict_flags;                      // And for the one that gives the verdict.
  Command node_flags = {"--stack-size=60000"};  // Within what the runner gives each program.
  bool has_sanitizers = true;
  bool has_dev_stdin = true;
};

const Platform& platform();

}  // namespace babyshark
