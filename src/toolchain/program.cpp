#include "toolchain/program.h"

#include "core/strings.h"
#include "os/encoding.h"
#include "toolchain/local_input.h"
#include "toolchain/platform.h"
#include "toolchain/workshop.h"

namespace babyshark {

std::optional<Finding> first_line_cited(const std::string& name, const std::string& errors) {
  const std::size_t at = errors.find(name + ":");
  const long line =
      at != std::string::npos ? std::strtol(&errors[at + name.size() + 1], nullptr, 10) : 0;
  return line > 0 ? std::optional(Finding{static_cast<int>(line)}) : std::nullopt;
}

std::string Program::with_own_name(std::string text) const {
  if (copy.empty()) return text;
  text = replaced(std::move(text), (copy.parent_path() / "").string(), "");
  return replaced(replaced(std::move(text), "\r\n", "\n"), copy.filename().string(), own_name);
}

Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder) {
  constexpr std::size_t max_source_bytes = 1 << 20;
  const std::string source = to_utf8(read_file(file, max_source_bytes));
  std::vector<std::string> names;
  Workshop shop = {
      runner,
      language,
      limits,
      folder,
      find_input_names(source, tokenize(source, language.syntax), platform().has_dev_stdin, names),
      {.source = source, .own_name = file.filename().string()}};
  language.build(shop);
  Program& program = shop.program;
  if (program.command.empty()) return program;

  program.input_names =
      needed_input_names(runner, {.command = program.command, .limits = limits}, folder, names);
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
  return [&, watched = std::optional<Command>()](std::span<const Task> tasks, Way way,
                                                 const Take& take) mutable {
    if (way == Way::watched && !watched) watched = program.build_watched();
    const bool hosted = (way == Way::hosted || way == Way::watched) && !program.host.empty();
    const Command command = way == Way::watched     ? watched.value_or(Command())
                            : way == Way::sanitized ? program.sanitized
                            : hosted                ? program.host
                                                    : program.command;
    if (command.empty()) return;
    const auto job = [&](std::size_t i) {
      return Job{command, tasks[i].input,     tasks[i].limits, "", program.input_names,
                 hosted,  tasks[i].most_steps};
    };
    runner.run_each(tasks.size(), job, [&](std::size_t i, Run run) {
      if (!run.succeeded() && !program.copy.empty())
        run.finding = program.read_finding(program.copy.filename().string(), run.err);
      run.err = program.with_own_name(std::move(run.err));
      return take(i, std::move(run));
    });
  };
}

}  // namespace babyshark
