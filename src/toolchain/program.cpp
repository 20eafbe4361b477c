#include "toolchain/program.h"

#include "core/strings.h"
#include "os/encoding.h"
#include "toolchain/local_input.h"
#include "toolchain/platform.h"
#include "toolchain/workshop.h"

namespace babyshark {

namespace {

/// `names` gets the local files that the source may read.
Program build_text(Workshop shop, std::vector<std::string>& names) {
  names.clear();
  shop.text = find_input_names(shop.text, tokenize(shop.text, shop.language.syntax),
                               platform().has_dev_stdin, names);
  shop.language.build(shop);
  return shop.program;
}

/// One mend may uncover the need for the next. What is left if none builds is `broken`.
Program build_mended(const Workshop& original, Program broken, const fs::path& file,
                     std::vector<std::string>& names) {
  Mended source = {original.text};
  std::string errors = broken.compiler_output;
  for (int round = 1; round <= 4; ++round) {
    const std::size_t changes = source.notes.size();
    mend_spaces(source, original.language.syntax);
    if (source.notes.size() == changes) original.language.mend(source, errors, file);
    if (source.notes.size() == changes) break;
    Workshop shop = original;
    shop.folder /= "mended" + as_text(round);
    shop.program.source = shop.text = source.text;
    shop.headers = source.headers;
    Program program = build_text(shop, names);
    errors = program.compiler_output;
    if (program.command.empty()) continue;
    std::tie(program.compiler_output, program.first_error) =
        std::tie(broken.compiler_output, broken.first_error);
    broken = std::move(program);
    break;
  }
  broken.mends = source.notes;
  return broken;
}

}  // namespace

std::string Program::with_own_name(std::string text) const {
  if (copy.empty()) return text;
  text = replaced(std::move(text), (copy.parent_path() / "").string(), "");
  return replaced(replaced(std::move(text), "\r\n", "\n"), copy.filename().string(), own_name);
}

Program build(Runner& runner, const fs::path& file, const Language& language, const Limits& limits,
              const fs::path& folder) {
  constexpr std::size_t max_source_bytes = 1 << 20;
  const std::string source = to_utf8(read_file(file, max_source_bytes));
  Program program = {.source = source, .own_name = file.filename().string()};
  if (source.starts_with("{\\rtf")) {
    program.mends = {{"note.rich-text"}};
    return program;
  }
  const Workshop shop = {runner, language, limits, folder, source, program};
  std::vector<std::string> names;
  program = build_text(shop, names);
  if (program.command.empty()) program = build_mended(shop, program, file, names);
  if (program.command.empty()) return program;

  program.input_names = needed_input_names(runner, {.command = program.command, .limits = limits},
                                           program.copy.parent_path(), names);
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
    if (way == Way::traced && !watched) watched = program.build_watched();
    const bool hosted = (way == Way::hosted || way == Way::traced) && !program.host.empty();
    const Command command = way == Way::traced     ? watched.value_or(Command())
                            : way == Way::sanitized ? program.sanitized
                            : hosted                ? program.host
                                                    : program.command;
    if (command.empty()) return;
    const auto job = [&](std::size_t i) {
      return Job{command, tasks[i].input,     tasks[i].limits, "", program.input_names,
                 hosted,  tasks[i].most_events};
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
