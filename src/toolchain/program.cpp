#include "toolchain/program.h"

#include "core/strings.h"
#include "languages/build_program.h"
#include "os/encoding.h"
#include "toolchain/local_input.h"

namespace babyshark {

Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder) {
  constexpr std::size_t max_source_bytes = 1 << 20;
  const std::string source = to_utf8(read_file(file, max_source_bytes));
  const auto context = std::make_shared<LocalContext>(runner, language, file, folder);
  Program program = build_program(*context, language, {file.filename().string(), source}, limits);
  // The program keeps alive the context that it needs.
  program.build_traced = [context, build_traced = program.build_traced] { return build_traced(); };
  if (program.command.empty()) return program;

  program.input_names = needed_input_names(runner, {.command = program.command, .limits = limits},
                                           context->folder(), program.input_names);
  // Whoever names dev/stdin reads that at an online judge.
  if (!program.input_names.empty() && !has(source, "dev/stdin"))
    program.notes.push_back({"note.local-input", {program.input_names.front()}});
  return program;
}

Program adopt(Command command) {
  const std::string tool = find_tool(command[0]);
  if (tool.empty()) throw Trouble{{"trouble.no-command", {command[0]}}};
  for (std::string& word : command) {
    if (std::error_code ignored; fs::exists(word, ignored)) word = fs::absolute(word).string();
  }
  command[0] = tool;
  return {command};
}

RunTasks tasks_for(Runner& runner, const Program& program) {
  return [&](std::span<const Task> tasks, Way way, const Take& take) {
    const Command& command = program.command_for(way);
    if (command.empty()) return;
    const auto job = [&](std::size_t i) {
      return Job{command,
                 tasks[i].input,
                 tasks[i].limits,
                 "",
                 program.input_names,
                 program.is_hosted(way),
                 tasks[i].most_events};
    };
    runner.run_each(tasks.size(), job, [&](std::size_t i, Run run) {
      return take(i, program.interpreted(std::move(run)));
    });
  };
}

}  // namespace babyshark
