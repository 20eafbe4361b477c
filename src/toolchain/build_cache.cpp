#include "toolchain/build_cache.h"

#include "core/strings.h"
#include "toolchain/platform.h"

namespace babyshark {
namespace {

/// Entries are made afresh this often, so that those of a compiler that is gone do not pile up.
constexpr std::chrono::days longest_kept{30};

/// Another build of the tool gives another name.
std::string name_of(const Recipe& recipe) {
  const fs::path tool = recipe.command[0];
  const std::vector<std::string> parts = {
      join(recipe.command, "\n"), recipe.input.text, std::to_string(fs::file_size(tool)),
      std::to_string(std::int64_t(fs::last_write_time(tool).time_since_epoch().count()))};
  return std::to_string(std::hash<std::string>()(join(parts, "\n")));
}

void remove_old_entries(const fs::path& cache) {
  const auto oldest = fs::file_time_type::clock::now() - longest_kept;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
    if (std::error_code gone; entry.last_write_time(gone) < oldest && !gone) remove_tree(entry);
  }
}

/// No other check sees a file until it is whole.
void make(Runner& runner, const Recipe& recipe, const fs::path& entry) {
  fs::create_directories(entry);
  const ScratchFolder draft(entry);
  const fs::path input = entry / recipe.input.name;
  const fs::path output = draft.path() / recipe.output;
  // A link replaces nothing. Clang refuses a precompiled header once its source is another file.
  write_file(draft.path() / recipe.input.name, recipe.input.text);
  std::error_code is_there_already;
  fs::create_hard_link(draft.path() / recipe.input.name, input, is_there_already);
  // No learner's text is involved. On Windows, what a sandbox writes stays open to all sandboxes.
  const Run run =
      runner.run({.command = recipe.command + Command{input.string(), "-o", output.string()},
                  .limits = {Seconds(120), 4096},
                  .folder = draft.path().string(),
                  .sandbox = {.is_on = false}});
  if (run.succeeded()) move_file(output, entry / recipe.output);
}

}  // namespace

fs::path cache_folder() {
  const auto& [variable, within] = local_platform().caches;
  const fs::path chosen = environment("XDG_CACHE_HOME");
  const fs::path usual = fs::path(environment(std::string(variable))) / within;
  const fs::path caches = plain_name_of(chosen.is_absolute() ? chosen : usual);
  return caches.is_absolute() ? caches / "babyshark" : fs::path();
}

fs::path find_or_make(Runner& runner, const Recipe& recipe) try {
  const fs::path cache = cache_folder();
  if (cache.empty()) return {};
  fs::create_directories(cache);
  remove_old_entries(cache);
  const fs::path entry = cache / name_of(recipe);
  if (!fs::exists(entry / recipe.output)) make(runner, recipe, entry);
  return fs::exists(entry / recipe.output) ? entry : fs::path();
} catch (const fs::filesystem_error&) {
  return {};
}

}  // namespace babyshark
