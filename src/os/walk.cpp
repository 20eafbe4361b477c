#include "os/walk.h"

#include "core/strings.h"
#include "os/disk.h"

namespace babyshark {
namespace {

void descend(const fs::path& folder, Walk& walk) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error))
    entries.push_back(entry->path());
  if (error) walk.unreadable.emplace_back(folder, error.default_error_condition().value());
  std::sort(entries.begin(), entries.end());
  for (const fs::path& path : entries) {
    const std::string name = path.filename().string();
    const bool is_folder = fs::is_directory(path, error);
    if (name.starts_with('.') ||
        is_any_of(name, {"node_modules", "CMakeFiles", "site-packages", "__MACOSX"})) {
      if (is_folder) walk.passed_over.push_back(path);
    } else if (is_link(path)) {
      walk.links.push_back(path);
    } else if (is_folder) {
      walk.folders.push_back(path);
      descend(path, walk);
    } else if (error && !path.has_extension()) {
      walk.unreadable.emplace_back(path, error.default_error_condition().value());
    } else {
      walk.files.push_back(path);
    }
  }
}

}  // namespace

Walk::Walk(const fs::path& folder) { descend(folder, *this); }

}  // namespace babyshark
