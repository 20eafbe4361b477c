// All that a folder holds, at any depth.
#pragma once

#include <vector>

#include "os/system.h"

namespace babyshark {

/// Each list is in order of name. Links are followed, but never back into a folder above them.
struct Walk {
  explicit Walk(const fs::path& folder);

  std::vector<fs::path> files;
  std::vector<fs::path> folders;
  std::vector<fs::path> passed_over;  // Folders that are hidden, or hold packages or builds.
  std::vector<std::pair<fs::path, int>> unreadable;  // Folders and links, each with its errno.
};

}  // namespace babyshark
