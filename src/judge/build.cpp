#include "judge/build.h"

#include <algorithm>

namespace babyshark {
namespace {

using namespace std::chrono_literals;

constexpr auto npos = std::string::npos;
constexpr std::size_t max_source_bytes = 1 << 20;
constexpr Limits compiler_limits = {.cpu = 120s, .memory_mb = 4096};

bool has(std::string_view text, std::string_view part) { return text.find(part) != npos; }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string line_around(std::string_view text, std::size_t at) {
  const std::size_t start = text.rfind('\n', at) + 1;
  return std::string(text.substr(start, text.find('\n', at) - start));
}

/// `command` with the flag that starts with `prefix` replaced by `flags`.
Command swap_flag(Command command, std::string_view prefix, const Command& flags) {
  const auto at = std::find_if(command.begin(), command.end(),
                               [&](const std::string& word) { return word.starts_with(prefix); });
  if (at != command.end()) command.insert(command.erase(at), flags.begin(), flags.end());
  return command;
}

/// The usual reasons why code that builds in Visual Studio does not build here.
std::vector<Note> compile_hints(const std::string& errors) {
  const auto undeclared = [&](std::initializer_list<std::string> names) {
    for (std::size_t at = 0; (at = errors.find("error", at)) != npos; ++at) {
      const std::string line = replaced(replaced(line_around(errors, at), "‘", "'"), "’", "'");
      const bool unknown = has(line, "declared") || has(line, "not a member") ||
                           has(line, "no member") || has(line, "no matching function") ||
                           has(line, "redefinition");
      for (const std::string& name : names) {
        if (unknown && (has(line, "'" + name + "'") || has(line, " " + name + "'") ||
                        has(line, "'" + name + "(")))
          return name;
      }
    }
    return std::string();
  };
  std::vector<Note> hints;
  const auto hint = [&](std::string_view key, const std::string& name,
                        const std::string& header = "") {
    if (!name.empty()) hints.push_back({key, {name, header}});
  };
  if (has(errors, "different kind of"))
    hint("note.name-clash", undeclared({"time", "index", "y1", "y0", "link", "read", "clock"}));
  hint("note.missing-header", undeclared({"sort", "stable_sort", "reverse", "min_element", "find"}),
       "<algorithm>");
  hint("note.missing-header", undeclared({"memset", "memcpy"}), "<cstring>");
  hint("note.missing-header", undeclared({"INT_MAX"}), "<climits>");
  hint("note.visual-studio", has(errors, "scanf_s")    ? "scanf_s"
                             : has(errors, "stdafx.h") ? "stdafx.h"
                             : has(errors, "pch.h")    ? "pch.h"
                                                       : "");
  return hints;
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

std::optional<Note> read_sanitizer(const Source& source, const std::string& errors) {
  std::string what;
  for (const std::string_view lead : {"AddressSanitizer: ", "runtime error: "}) {
    const std::size_t at = errors.find(lead);
    if (at == npos) continue;
    what = line_around(errors, at);
    what.erase(0, what.find(lead) + lead.size());
    what = what.substr(0, std::min(what.find(" on "), what.find(" at pc")));
  }
  if (const std::size_t at = errors.find("Assertion '"); at != npos)
    what = errors.substr(at, errors.find('\n', at) - at);
  const std::size_t place = errors.find(source.file_name + ":");
  if (what.empty() || place == npos) return std::nullopt;

  const long number = std::strtol(&errors[place + source.file_name.size() + 1], nullptr, 10);
  std::size_t start = 0;
  for (long line = 1; line < number; ++line)
    start = std::min(source.text.find('\n', start), source.text.size() - 1) + 1;
  const std::string code =
      source.text.substr(start, source.text.find_first_of("\r\n", start) - start);
  return Note{"note.sanitizer",
              {std::to_string(number), what,
               code.substr(std::min(code.find_first_not_of(" \t"), code.size()))}};
}

std::string with_own_name(std::string text, const fs::path& folder, const Source& source,
                          const fs::path& file) {
  if (source.file_name.empty()) return text;
  return replaced(replaced(std::move(text), folder.native() + "/", ""), source.file_name,
                  file.filename().native());
}

}  // namespace babyshark
