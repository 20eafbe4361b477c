// Where a system keeps its tools, and how they differ. Each has a file in toolchain/platforms.
#pragma once

#include <map>

#include "languages/build_context.h"

namespace babyshark {

struct LocalPlatform {
  /// Where IDEs and installers leave tools off the PATH, as `find_programs` takes them.
  std::vector<std::string_view> places;
  /// How to get each tool.
  std::map<std::string_view, std::string_view> installs;
  /// Where the system keeps stubs that stand in for tools, whether or not those are installed.
  std::string_view stub_folder;
  /// Where the user's caches are: a variable that names a folder, and a path from there.
  std::pair<std::string_view, std::string_view> caches;
  Platform tools;
};

const LocalPlatform& local_platform();

}  // namespace babyshark
