#include "toolchain/build_cache.h"

#include "core/strings.h"
#include "toolchain/platform.h"
#include "toolchain/tools.h"

namespace babyshark {
namespace {

constexpr std::int64_t most_cache_bytes = 300'000'000;

/// Another build of the tool gives another name. The file may be a stub that never changes, as
/// /usr/bin/g++ is on macOS, so the tool is also asked for its version.
std::string name_of(Runner& runner, const Recipe& recipe) {
  const fs::path tool = recipe.command[0];
  const Run version =
      ask_once(runner, {tool.string(), tool.stem() == "go" ? "version" : "--version"});
  const std::vector<std::string> parts = {
      join(recipe.command, "\n"), recipe.input.text, version.out,
      std::to_string(fs::file_size(tool)),
      std::to_string(std::int64_t(fs::last_write_time(tool).time_since_epoch().count()))};
  return std::to_string(std::hash<std::string>()(join(parts, "\n")));
}

/// An entry's date is that of its last use.
void make_room(const fs::path& cache) {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
    std::error_code gone;
    entries.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::sort(entries.rbegin(), entries.rend());
  std::int64_t room = most_cache_bytes;
  for (const auto& [used, entry] : entries) {
    room -= bytes_in(entry, room);
    if (room < 0) remove_tree(entry);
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
  Job job = {
      .limits = {Seconds(120), 4096}, .folder = draft.path().string(), .sandbox = {.is_on = false}};
  const bool is_folder = !recipe.variable.empty();
  job.command =
      recipe.command + Command{"-o", is_folder ? "unused.exe" : output.string(), input.string()};
  if (is_folder) job.sandbox.variables = {recipe.variable + "=" + output.string()};
  if (runner.run(job).succeeded()) move_file(output, entry / recipe.output);
}

}  // namespace

fs::path cache_folder() {
  const auto& [variable, within] = local_platform().caches;
  const fs::path chosen = environment("XDG_CACHE_HOME");
  const fs::path usual = fs::path(environment(std::string(variable))) / within;
  const fs::path caches = plain_name_of(chosen.is_absolute() ? chosen : usual);
  return caches.is_absolute() ? caches / "babyshark" : fs::path();
}

fs::path find_entry(Runner& runner, const Recipe& recipe) try {
  if (cache_folder().empty()) return {};
  fs::path entry = cache_folder() / name_of(runner, recipe);
  if (!fs::exists(entry / recipe.output)) return {};
  // A name that comes and goes in a folder renews its date, on every system.
  const ScratchFolder touch(entry);
  return entry;
} catch (const fs::filesystem_error&) {
  return {};
}

fs::path find_or_make_entry(Runner& runner, const Recipe& recipe) try {
  const fs::path cache = cache_folder();
  if (cache.empty()) return {};
  if (find_entry(runner, recipe).empty()) make(runner, recipe, cache / name_of(runner, recipe));
  make_room(cache);
  return find_entry(runner, recipe);
} catch (const fs::filesystem_error&) {
  return {};
}

}  // namespace babyshark
