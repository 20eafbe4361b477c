#include "toolchain/program.h"

#include "core/strings.h"
#include "languages/build_program.h"
#include "languages/file_names.h"
#include "text/encoding.h"
#include "toolchain/local_input.h"
#include "toolchain/source.h"

namespace babyshark {
namespace {

bool names_stdin(const std::vector<Token>& tokens) {
  return std::any_of(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.is_string && has(token.text, "dev/stdin");
  });
}

/// The tool that fails to build a program with nothing wrong in it, and what it said. Or empty.
std::vector<std::string> trivial_failure(Runner& runner, const BuildPlan& plan, bool is_confined) {
  const ScratchFolder folder(runner.scratch());
  const std::string name = "main" + std::string(plan.language.extensions[0]);
  LocalContext context(runner, plan.language, folder.path() / name, folder.path(), is_confined);
  const Program program = build_program(
      context, plan.language, {name, std::string(plan.language.trivial_program)}, plan.limits);
  return program.command.empty() ? context.first_failure() : std::vector<std::string>{};
}

/// A compile error is the learner's only if the tools work.
void require_working_tools(Runner& runner, const BuildPlan& plan) {
  const std::vector<std::string> failure = trivial_failure(runner, plan, plan.is_confined);
  if (failure.empty()) return;
  if (plan.is_confined && trivial_failure(runner, plan, false).empty())
    throw tool_refused_by_sandbox(failure);
  throw broken_tool(failure);
}

void keep_needed_input_names(Runner& runner, const BuildPlan& plan, LocalContext& context,
                             Program& program) {
  program.input_names = needed_input_names(
      runner, {.command = program.command, .limits = plan.limits, .sandbox = context.sandbox()},
      context.folder(), program.input_names);
}

}  // namespace

LocalProgram build(Runner& runner, const fs::path& file, const BuildPlan& plan) {
  const SavedSource saved = read_source(file);
  const std::string source = decode_file(saved.bytes);
  const auto context =
      std::make_shared<LocalContext>(runner, plan.language, file, plan.folder, plan.is_confined);
  LocalProgram local = {[context] { return context->sandbox(); },
                        build_program(*context, plan.language,
                                      {decode(file.filename().string()), source}, plan.limits)};
  Program& program = local.program;
  std::tie(program.saved, program.cells) = std::tie(saved.bytes, saved.cells);
  if (program.command.empty()) {
    if (!context->first_failure().empty()) require_working_tools(runner, plan);
    return local;
  }
  keep_needed_input_names(runner, plan, *context, program);
  // Whoever names dev/stdin reads that at an online judge.
  if (!program.input_names.empty() && !names_stdin(tokenize(source, plan.language.syntax))) {
    const bool is_replaced =
        !program.replaced_input.empty() && program.input_names[0] == stand_in_input;
    program.notes.push_back(
        {"note.local-input", {is_replaced ? program.replaced_input : program.input_names[0]}});
  }
  return local;
}

namespace {

Built runnable_copy(Runner& runner, LocalProgram copy) {
  const auto kept = std::make_shared<const LocalProgram>(std::move(copy));
  const RunTasks run = tasks_for(runner, *kept);
  if (!run) return {{}, kept->program.lines_with_errors()};
  return {[kept, run](std::span<const Task> tasks, Way way, const Take& take) {
            run(tasks, way, take);
          },
          {},
          !kept->program.fixes.empty()};
}

}  // namespace

Built build_schema(Runner& runner, const LocalProgram& original, const std::string& text) {
  Program schema = original.program.build_schema(text);
  schema.input_names = original.program.input_names;
  return runnable_copy(runner, {original.sandbox, schema});
}

Built build_patched(Runner& runner, const LocalProgram& original, const fs::path& file,
                    const BuildPlan& plan, const std::string& text) {
  const auto folder = std::make_shared<ScratchFolder>(runner.scratch());
  const auto context =
      std::make_shared<LocalContext>(runner, plan.language, file, folder->path(), plan.is_confined);
  context->start_nothing_early();  // It is not traced.
  Program program =
      build_program(*context, plan.language, {original.program.own_name, text}, plan.limits);
  if (!program.command.empty()) keep_needed_input_names(runner, plan, *context, program);
  return runnable_copy(runner, {[folder, context] { return context->sandbox(); }, program});
}

RunTasks tasks_for(Runner& runner, const LocalProgram& local) {
  if (local.program.command.empty()) return {};
  const auto building = std::make_shared<std::array<std::mutex, 4>>();  // One for each way.
  return [&runner, &local, building](std::span<const Task> tasks, Way way, const Take& take) {
    const Program& program = local.program;
    const auto command = [&] {
      const std::lock_guard guard((*building)[static_cast<int>(way)]);
      return program.command_for(way);
    };
    Job common = {
        .command = command(), .input_names = program.input_names, .hosted = program.is_hosted(way)};
    if (common.command.empty()) return;
    common.sandbox = local.sandbox();
    const bool is_compiled =
        !program.folder.empty() && common.command[0].starts_with(program.folder);
    common.sandbox.may_inspect_itself = !is_compiled || way == Way::sanitized;
    const auto job_for = [&](std::size_t i) {
      Job job = common;
      job.input = tasks[i].input;
      job.limits = tasks[i].limits;
      job.tracing = tasks[i].tracing;
      job.switches = tasks[i].switches;
      return job;
    };
    runner.run_each(tasks.size(), job_for, [&](std::size_t i, Run run) {
      return take(i, program.interpreted(std::move(run)));
    });
  };
}

}  // namespace babyshark
