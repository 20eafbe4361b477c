#include "toolchain/local_context.h"

#include "core/strings.h"
#include "os/encoding.h"
#include "toolchain/platform.h"

namespace babyshark {
namespace {

/// A launcher that is installed, with nothing behind it.
bool is_broken_tool(const Run& run) {
  if (run.end == Usage::End::exited && (run.code >= 126 || run.code < 0)) return true;
  const std::string first = line_around(run.err, 0);
  return !run.succeeded() &&
         (has(first, "rustup") || has(first, "cannot execute") || has(first, "build cache"));
}

Trouble missing(const std::string& tool, const Language& language) {
  for (const auto& [name, how] : local_platform().installs) {
    if (name == tool)
      return {{"trouble.missing-tool", {tool, std::string(how), std::string(language.title)}}};
  }
  return {{"trouble.no-command", {tool}}};
}

}  // namespace

const Platform& LocalContext::platform() const { return local_platform().tools; }

std::string LocalContext::find_tool(std::string_view names) const {
  return babyshark::find_tool(names, local_platform().places);
}

std::string LocalContext::tool(std::string_view names) const {
  std::string found = find_tool(names);
  if (!found.empty()) return found;
  throw missing(split(names, '|')[0], language_);
}

std::string LocalContext::find_tool_beside(const std::string& other, std::string_view name) const {
  std::error_code ignored;
  const fs::path real = fs::canonical(other, ignored);
  return real.empty() ? "" : babyshark::find_tool((real.parent_path() / name).string());
}

std::string LocalContext::path(const std::string& name) const {
  return (folder_ / name).make_preferred().string();
}

std::string LocalContext::executable(const std::string& name) const {
  std::string found = babyshark::find_tool((folder_ / name).string());
  if (!found.empty()) return found;
  throw Trouble{{"trouble.cannot-run-here", {runner_.scratch().parent_path().string()}}};
}

std::string LocalContext::write(const std::string& name, std::string_view bytes) {
  fs::create_directories((folder_ / name).parent_path());
  write_file(folder_ / name, bytes);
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
    if (other.extension() == extension && fs::file_size(other, ignored) <= most_bytes)
      files.push_back({other.filename().string(), to_utf8(read_file(other, most_bytes))});
  }
  return files;
}

std::vector<Run> LocalContext::run(const std::vector<Command>& commands) {
  std::vector<Job> jobs;
  jobs.reserve(commands.size());
  for (const Command& command : commands)
    jobs.push_back(
        {.command = command, .limits = {Seconds(120), 4096}, .folder = folder_.string()});
  std::vector<Run> runs = runner_.run_all(jobs);
  // macOS comes with a stub for each of these.
  if (has(runs[0].err, "xcode-select:") || has(runs[0].err, "Unable to locate a Java Runtime"))
    throw missing(fs::path(commands[0][0]).filename().string(), language_);
  if (!runs[0].succeeded() &&
      (has(runs[0].err, "No space left on device") || has(runs[0].err, "Disk quota exceeded")))
    throw Trouble{{"trouble.no-space", {runner_.scratch().parent_path().string()}}};
  if (is_broken_tool(runs[0]))
    throw Trouble{{"trouble.broken-tool", {commands[0][0], line_around(runs[0].err, 0)}}};
  return runs;
}

}  // namespace babyshark
