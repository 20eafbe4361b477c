#include "toolchain/workshop.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// A launcher that is installed, with nothing behind it.
bool is_broken_tool(const Run& run) {
  if (run.end == Usage::End::exited && run.code >= 126) return true;
  const std::string first = line_around(run.err, 0);
  return !run.succeeded() && (has(first, "rustup") || has(first, "cannot execute") ||
                              has(first, "build cache") || has(first, "No space left"));
}

}  // namespace

std::string Workshop::tool(std::string_view names) const {
  std::string path = find_tool(names);
  if (!path.empty()) return path;
  throw Trouble{
      {"trouble.missing-tool",
       {split(names, '|')[0], std::string(language.package), std::string(language.title)}}};
}

std::string Workshop::executable(const std::string& name) const {
  std::string path = find_tool((folder / name).native());
  if (!path.empty()) return path;
  throw Trouble{{"trouble.cannot-run-here", {folder.parent_path().parent_path()}}};
}

std::string Workshop::put(const std::string& name, std::string_view bytes) const {
  fs::create_directories((folder / name).parent_path());
  write_file(folder / name, bytes);
  return folder / name;
}

std::string Workshop::put_source(const std::string& name) {
  program.copy = put(name, text);
  return name;
}

std::vector<Run> Workshop::run(const std::vector<Command>& commands) const {
  std::vector<Job> jobs;
  for (const Command& command : commands)
    jobs.push_back({.command = command, .limits = {Seconds(120), 4096}, .folder = folder});
  std::vector<Run> runs = runner.run_all(jobs);
  if (is_broken_tool(runs[0]))
    throw Trouble{{"trouble.broken-tool", {commands[0][0], line_around(runs[0].err, 0)}}};
  return runs;
}

bool Workshop::accept(const Run& compiler) {
  if (compiler.succeeded()) return true;
  program.compiler_output =
      program.with_own_name(compiler.err.empty() ? compiler.out : compiler.err);
  if (compiler.end != Usage::End::exited) program.notes.push_back({"note.compiler-stopped"});
  return false;
}

}  // namespace babyshark
