#include "toolchain/local_context.h"

#include "core/strings.h"
#include "text/encoding.h"
#include "toolchain/build_cache.h"
#include "toolchain/installation.h"
#include "toolchain/platform.h"

namespace babyshark {
namespace {

/// Empty if we do not know.
std::string how_to_install(const std::string& tool) {
  const auto& installs = local_platform().installs;
  const auto found = installs.find(tool.starts_with("python") ? "python3" : tool);
  return found != installs.end() ? std::string(found->second) : "";
}

}  // namespace

Trouble tool_refused_by_sandbox(std::vector<std::string> failure) {
  const std::string how = how_to_install(fs::path(failure[0]).stem().string());
  failure.push_back(how);
  return {{how.empty() ? "trouble.tool-in-sandbox" : "trouble.other-tool-for-sandbox",
           std::move(failure)}};
}

Trouble broken_tool(std::vector<std::string> failure) {
  const std::string how = how_to_install(fs::path(failure[0]).stem().string());
  failure.push_back(how);
  return {{how.empty() ? "trouble.broken-tool" : "trouble.reinstall-tool", std::move(failure)}};
}

const Platform& LocalContext::platform() const { return local_platform().tools; }

Sandbox LocalContext::sandbox() {
  const std::lock_guard guard(lock_);
  return tools_.sandbox();
}

std::string LocalContext::find_tool(std::string_view names) {
  const std::lock_guard guard(lock_);
  return tools_.find(names);
}

std::string LocalContext::tool(std::string_view names) {
  std::string found = find_tool(names);
  if (!found.empty()) return found;
  if (!tools_.broken().empty()) throw broken_tool(tools_.broken());
  const std::string name = split(names, '|')[0];
  if (const std::string how = how_to_install(name); !how.empty())
    throw Trouble{{"trouble.missing-tool", {name, how, std::string(language_.title)}}};
  throw Trouble{{"trouble.no-command", {name}}};
}

std::string LocalContext::find_tool_beside(const std::string& other, std::string_view name) {
  std::error_code ignored;
  const fs::path real = fs::canonical(other, ignored);
  return real.empty() ? "" : find_tool((real.parent_path() / name).string());
}

std::string LocalContext::path(const std::string& name) const {
  return (folder_ / name).make_preferred().string();
}

std::string LocalContext::executable(const std::string& name) const {
  // The sandbox lets no linker do this.
  if (std::error_code ignored; !is_link(folder_ / name))
    fs::permissions(folder_ / name, fs::perms::owner_exec, fs::perm_options::add, ignored);
  if (const fs::path found = runnable(folder_ / name); !found.empty()) return found.string();
  throw Trouble{{"trouble.cannot-run-here", {runner_.scratch().parent_path().string()}}};
}

std::string LocalContext::write(const std::string& name, std::string_view bytes) {
  write_afresh(root_, folder_ / name, bytes);
  return path(name);
}

void LocalContext::start_afresh() { folder_ = root_ / ("fixed" + as_text(++fresh_starts_)); }

std::vector<SourceFile> LocalContext::files_beside_source(std::string_view extension) const {
  constexpr std::size_t most_bytes = 1 << 16;
  std::error_code ignored;
  std::vector<fs::path> paths(fs::directory_iterator(fs::absolute(source_).parent_path(), ignored),
                              {});
  std::sort(paths.begin(), paths.end());
  std::vector<SourceFile> files;
  for (const fs::path& other : paths) {
    if (other.extension() == extension && !is_link(other) &&
        fs::file_size(other, ignored) <= most_bytes)
      files.push_back({other.filename().string(), decode_file(read_file(other, most_bytes))});
  }
  return files;
}

bool LocalContext::is_beside_source(const std::string& path) const {
  std::error_code ignored;
  return fs::exists(fs::absolute(source_).parent_path() / path, ignored);
}

Run LocalContext::run(const Command& command) {
  Job job = {.command = command,
             .limits = {Seconds(120), 4096},
             .folder = folder_.string(),
             .sandbox = sandbox(),
             .kept_bytes = 1 << 18};  // The first error may follow pages of warnings.
  allow_reading(job.sandbox, cache_folder());
  Run run;
  try {
    run = runner_.run(job);
  } catch (const NotStarted& failure) {
    // Microsoft Store apps are said not to start under a restricted token. It is then a failure
    // like any other, so that the tool gets tried outside the sandbox.
    if (!job.sandbox.is_on || failure.policy != 0) throw;
    run = {{.code = 1}, "", std::generic_category().message(failure.error_number)};
  }
  if (run.succeeded()) return run;
  if (has(run.err, "No space left on device") || has(run.err, "Disk quota exceeded"))
    throw Trouble{{"trouble.no-space", {runner_.scratch().parent_path().string()}}};
  if (std::this_thread::get_id() == own_thread_ && first_failure_.empty())
    first_failure_ = {command[0], complaint_of(run)};
  return run;
}

std::string LocalContext::cached(const Recipe& recipe) {
  return find_or_make_entry(runner_, recipe).string();
}

bool LocalContext::is_cached(const Recipe& recipe) { return !find_entry(runner_, recipe).empty(); }

void LocalContext::discard(const Recipe& recipe) {
  if (const fs::path entry = find_entry(runner_, recipe); !entry.empty()) remove_tree(entry);
}

void LocalContext::copy_cached(const Recipe& recipe) {
  // The compiler makes whatever the copy lacks.
  std::error_code ignored;
  if (const fs::path entry = find_or_make_entry(runner_, recipe); !entry.empty())
    fs::copy(entry / recipe.output, folder_ / recipe.output, fs::copy_options::recursive, ignored);
  const std::lock_guard guard(lock_);
  tools_.sandbox().variables.push_back(recipe.variable + "=" + path(recipe.output));
}

}  // namespace babyshark
