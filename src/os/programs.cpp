#include "os/programs.h"

#include "core/strings.h"
#include "os/disk.h"

namespace babyshark {
namespace {

/// {1, 8, 0} for "jdk1.8.0", which so comes before "jdk-21", as "Python38" does before "Python313".
std::vector<long> numbers_in(const std::string& path) {
  std::vector<long> numbers;
  for (std::size_t at = 0; (at = path.find_first_of("0123456789", at)) != npos;
       at = path.find_first_not_of("0123456789", at))
    numbers.push_back(std::strtol(&path[at], nullptr, 10));
  return numbers;
}

std::vector<std::string> folders_at(std::string_view place) {
  const std::size_t end = place.starts_with('$') ? std::min(place.find('/'), place.size()) : 0;
  const std::string start = end > 0 ? environment(std::string(place.substr(1, end - 1))) : "";
  if (end > 0 && start.empty()) return {};
  std::vector<std::string> folders = expand_wildcards(start + std::string(place.substr(end)));
  std::stable_sort(folders.begin(), folders.end(), [](const std::string& a, const std::string& b) {
    return numbers_in(a) > numbers_in(b);
  });
  return folders;
}

}  // namespace

std::vector<std::string> find_programs(std::string_view names,
                                       std::span<const std::string_view> places) {
  std::vector<std::string> found;
  const auto add = [&](const fs::path& path) {
    if (const fs::path file = runnable(path); !file.empty())
      found.push_back(fs::absolute(file).string());
  };
  const auto add_from = [&](const std::vector<std::string>& folders) {
    for (const std::string& name : split(names, '|')) {
      for (const std::string& folder : folders) {
        if (!folder.empty()) add(fs::path(replaced(folder, "\"", "")) / name);
      }
    }
  };
  if (fs::path(names).has_parent_path()) {
    add(names);
    return found;
  }
  const std::string search_path = environment("PATH");
  add_from(split(search_path.empty() ? "/usr/bin" : search_path, path_separator));
  for (const std::string_view place : places) add_from(folders_at(place));
  return found;
}

}  // namespace babyshark
