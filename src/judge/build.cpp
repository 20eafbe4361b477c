#include "judge/build.h"

#include <algorithm>

#include "core/strings.h"
#include "judge/hints.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_source_bytes = 1 << 20;
constexpr Limits compiler_limits = {.cpu = 120s, .memory_mb = 4096};

/// `command` with the flag that starts with `prefix` replaced by `flags`.
Command swap_flag(Command command, std::string_view prefix, const Command& flags) {
  const auto at = std::find_if(command.begin(), command.end(),
                               [&](const std::string& word) { return word.starts_with(prefix); });
  if (at != command.end()) command.insert(command.erase(at), flags.begin(), flags.end());
  return command;
}

class Builder {
 public:
  Builder(Runner& runner, const fs::path& folder, Report& report)
      : runner_(runner), folder_(folder), report_(report), language_(*report.language) {}

  std::optional<Program> build() {
    program_.source = prepare_source(read_file(report_.file, max_source_bytes), language_);
    write_file(folder_ / program_.source.file_name, program_.source.text);
    const Command command = expand(language_.build);
    const Run run = language_.c_family ? compile_c_family(command) : runner_.run(job(command));
    if (is_broken_tool(run))
      throw Trouble{{"trouble.broken-tool", {command[0], line_around(run.err, 0)}}};

    const bool no_main = language_.name == "java" && program_.source.main_class.empty();
    if (!run.succeeded() || no_main) {
      report_.verdict = Verdict::CE;
      report_.compiler_output = with_own_name(run.err.empty() ? run.out : run.err, folder_,
                                              program_.source, report_.file);
      if (language_.c_family) report_.notes = compile_hints(run.err);
      if (run.succeeded()) report_.notes.push_back({"note.no-main"});
      if (run.end != Usage::End::exited) report_.notes.push_back({"note.compiler-stopped"});
      return std::nullopt;
    }
    for (const char* const warning : {"[-Wreturn-type]", "[-Wuninitialized]", "[-Warray-bounds"}) {
      if (!has(run.err, warning)) continue;
      program_.warnings.push_back({"note.warning",
                                   {with_own_name(line_around(run.err, run.err.find(warning)),
                                                  folder_, program_.source, report_.file)}});
    }
    if (program_.source.pauses) report_.notes.push_back({"note.pause"});
    printed_ = line_around(run.out, 0);
    program_.command = expand(language_.run);
    return std::move(program_);
  }

 private:
  Job job(Command command) const {
    return {.command = std::move(command), .limits = compiler_limits, .folder = folder_};
  }

  Command expand(Command command) const {
    const std::pair<const char*, std::string> values[] = {
        {"{source}", program_.source.file_name},
        {"{class}", program_.source.main_class},
        {"{memory}", std::to_string(report_.limits.memory_mb)},
        {"{printed}", printed_},
        {"{folder}", folder_}};
    for (std::string& word : command) {
      for (const auto& [name, value] : values) word = replaced(word, name, value);
    }
    const std::string tool = find_tool(command[0]);
    if (tool.empty() && command[0].starts_with(folder_.native()))
      throw Trouble{{"trouble.cannot-run-here", {folder_.parent_path().parent_path()}}};
    if (tool.empty())
      throw Trouble{{"trouble.missing-tool",
                     {command[0].substr(0, command[0].find('|')), std::string(language_.package),
                      std::string(language_.title)}}};
    command[0] = tool;
    return command;
  }

  /// A launcher that is installed, with nothing behind it.
  static bool is_broken_tool(const Run& run) {
    if (run.end == Usage::End::not_started || (run.end == Usage::End::exited && run.code >= 126))
      return true;
    const std::string first = line_around(run.err, 0);
    return !run.succeeded() && (has(first, "rustup") || has(first, "cannot execute") ||
                                has(first, "build cache") || has(first, "No space left"));
  }

  /// A sanitized twin is built on another core meanwhile.
  Run compile_with_twin(const Command& command) {
    Command twin = swap_flag(command, "-O2",
                             {"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                              "-D_GLIBCXX_ASSERTIONS"});
    std::erase(twin, "-static");
    std::replace(twin.begin(), twin.end(), std::string("main"), std::string("sanitized"));
    const std::vector<Run> runs = runner_.run_all({job(command), job(twin)});
    if (runs[1].succeeded()) program_.sanitized = {folder_ / "sanitized"};
    return runs[0];
  }

  Run compile_c_family(Command command) {
    Run run = compile_with_twin(command);
    if (has(run.err, "cannot find -l")) {  // This system has no static libraries.
      std::erase(command, "-static");
      run = runner_.run(job(command));
    }
    if (run.succeeded() || run.end != Usage::End::exited || language_.name != "cpp") return run;
    // A global named `size` or `visit` is ambiguous from C++17 on.
    const std::string year = has(run.err, "ambiguous") ? "14" : "20";
    Run other = compile_with_twin(swap_flag(command, "-std=", {"-std=gnu++" + year}));
    if (!other.succeeded()) return run;
    report_.notes.push_back({year == "14" ? "note.cpp14" : "note.cpp20"});
    return other;
  }

  Runner& runner_;
  const fs::path& folder_;
  Report& report_;
  const Language& language_;
  Program program_;
  std::string printed_;
};

}  // namespace

std::optional<Program> build(Runner& runner, const fs::path& folder, Report& report) {
  return Builder(runner, folder, report).build();
}

Program adopt(Command command) {
  const std::string tool = find_tool(command[0]);
  if (tool.empty()) throw Trouble{{"trouble.no-command", {command[0]}}};
  for (std::string& word : command) {
    if (std::error_code ignored; fs::exists(word, ignored)) word = fs::absolute(word);
  }
  command[0] = tool;
  return {command};
}

std::string with_own_name(std::string text, const fs::path& folder, const Source& source,
                          const fs::path& file) {
  if (source.file_name.empty()) return text;
  return replaced(replaced(std::move(text), folder.native() + "/", ""), source.file_name,
                  file.filename().native());
}

}  // namespace babyshark
