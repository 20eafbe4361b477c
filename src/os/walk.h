// All that a folder holds, at any depth.
#pragma once

#include <vector>

#include "os/system.h"

namespace babyshark {

/// Each list is in order of name. No link is followed: one may lead to a private file, to another
/// member's work, or round in a circle.
struct Walk {
  explicit Walk(const fs::path& folder);

  std::vector<fs::path> files;
  std::vector<fs::path> folders;
  std::vector<fs::path> links;
  std::vector<fs::path> passed_over;  // Folders that are hidden, or hold packages or builds.
  std::vector<std::pair<fs::path, int>> unreadable;  // Folders, each with its errno.
};

}  // namespace babyshark
