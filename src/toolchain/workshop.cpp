#include "toolchain/workshop.h"

#include "core/strings.h"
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
  for (const auto& [name, how] : platform().installs) {
    if (name == tool)
      return {{"trouble.missing-tool", {tool, std::string(how), std::string(language.title)}}};
  }
  return {{"trouble.no-command", {tool}}};
}

}  // namespace

std::string Workshop::optional_tool(std::string_view names) {
  return find_tool(names, platform().places);
}

std::string Workshop::tool(std::string_view names) const {
  std::string path = optional_tool(names);
  if (!path.empty()) return path;
  throw missing(split(names, '|')[0], language);
}

std::string Workshop::executable(const std::string& name) const {
  std::string path = find_tool((folder / name).string());
  if (!path.empty()) return path;
  throw Trouble{{"trouble.cannot-run-here", {runner.scratch().parent_path().string()}}};
}

std::string Workshop::put(const std::string& name, std::string_view bytes) const {
  fs::create_directories((folder / name).parent_path());
  write_file(folder / name, bytes);
  return (folder / name).make_preferred().string();
}

std::string Workshop::put_source(const std::string& name) {
  program.copy = put(name, text);
  return name;
}

std::vector<Run> Workshop::run(const std::vector<Command>& commands) const {
  std::vector<Job> jobs;
  jobs.reserve(commands.size());
  for (const Command& command : commands)
    jobs.push_back({.command = command, .limits = {Seconds(120), 4096}, .folder = folder.string()});
  std::vector<Run> runs = runner.run_all(jobs);
  // macOS comes with a stub for each of these.
  if (has(runs[0].err, "xcode-select:") || has(runs[0].err, "Unable to locate a Java Runtime"))
    throw missing(fs::path(commands[0][0]).filename().string(), language);
  if (!runs[0].succeeded() &&
      (has(runs[0].err, "No space left on device") || has(runs[0].err, "Disk quota exceeded")))
    throw Trouble{{"trouble.no-space", {runner.scratch().parent_path().string()}}};
  if (is_broken_tool(runs[0]))
    throw Trouble{{"trouble.broken-tool", {commands[0][0], line_around(runs[0].err, 0)}}};
  return runs;
}

bool Workshop::note_if_old(const Command& command, std::pair<int, int> least) {
  const Run told = run({command})[0];
  std::string version = told.out + told.err;
  version.erase(0, version.find_first_of("0123456789"));
  version = version.substr(0, version.find_first_not_of("0123456789."));
  const std::vector<std::string> parts = split(version + ".", '.');
  if (version.empty() ||
      std::pair(std::atoi(parts[0].c_str()), std::atoi(parts[1].c_str())) >= least)
    return false;
  program.notes.push_back({"note.old-compiler", {fs::path(command[0]).stem().string(), version}});
  return true;
}

bool Workshop::accept(const Run& compiler) {
  if (compiler.succeeded()) return true;
  program.compiler_output =
      program.with_own_name(compiler.err.empty() ? compiler.out : compiler.err);
  if (compiler.end != Usage::End::exited) program.notes.push_back({"note.compiler-stopped"});
  return false;
}

}  // namespace babyshark
