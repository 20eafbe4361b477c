#include "toolchain/program.h"

#include "core/strings.h"
#include "os/encoding.h"
#include "toolchain/local_input.h"
#include "toolchain/workshop.h"

namespace babyshark {

std::string Program::with_own_name(std::string text) const {
  if (copy.empty()) return text;
  return replaced(replaced(std::move(text), copy.parent_path().native() + "/", ""),
                  copy.filename().native(), own_name);
}

Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder) {
  constexpr std::size_t max_source_bytes = 1 << 20;
  Program program = {.source = to_utf8(read_file(file, max_source_bytes)),
                     .own_name = file.filename()};
  std::vector<std::string> names;
  std::string text =
      find_input_names(program.source, tokenize(program.source, language.comments), names);
  Workshop shop(runner, language, limits, folder, std::move(text), program);
  language.build(shop);
  if (program.command.empty()) return program;

  program.input_names =
      needed_input_names(runner, {.command = program.command, .limits = limits}, folder, names);
  if (!program.input_names.empty())
    program.notes.push_back({"note.local-input", {program.input_names.front()}});
  return program;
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

RunTasks tasks_for(Runner& runner, const Program& program) {
  return [&](std::span<const Task> tasks, Way way, const Take& take) {
    const bool hosted = way == Way::hosted && !program.host.empty();
    const Command& command = way == Way::sanitized ? program.sanitized
                             : hosted              ? program.host
                                                   : program.command;
    if (command.empty()) return;
    const auto job = [&](std::size_t i) {
      return Job{command, tasks[i].input, tasks[i].limits, "", program.input_names, hosted};
    };
    runner.run_each(tasks.size(), job, [&](std::size_t i, Run run) {
      if (way == Way::sanitized) run.finding = program.read_finding(program, run.err);
      run.err = program.with_own_name(std::move(run.err));
      return take(i, std::move(run));
    });
  };
}

}  // namespace babyshark
