// The judge, as the page calls it. This file is to the page what cli/judging.cpp is to the command.
#include "judge/check.h"
#include "languages/build_program.h"
#include "languages/embedded.h"
#include "os/signal_name.h"
#include "page_context.h"
#include "view/json.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

std::string in_milliseconds(Seconds time) { return as_text(static_cast<int>(time.count() * 1000)); }

/// Runs the judge's tasks in the page's engines.
struct PageRunner {
  const Program& program;
  std::string_view stage;
  std::string opened;  // A local file that the program read in place of its input.

  void run(std::span<const Task> tasks, Way way, const Take& take) {
    if (way == Way::traced && !program.traced) ask({"tracing"});
    if (program.command_for(way).empty()) return;
    for (std::size_t i = 0; i < tasks.size() && take(i, run_one(tasks[i], way));) ++i;
  }

  Run run_one(const Task& task, Way way) {
    const Fields reply =
        ask({"run", std::string(stage), program.command_for(way).back(),
             way == Way::traced   ? "traced"
             : way == Way::hosted ? "hosted"
                                  : "alone",
             task.input, in_milliseconds(task.limits.cpu), as_text(task.limits.memory_mb),
             as_text(task.limits.output_mb), as_text(task.most_events)});
    if (opened.empty()) opened = reply[6];
    return program.interpreted({{.end = static_cast<Usage::End>(number(reply[0])),
                                 .code = number(reply[1]),
                                 .cpu = Seconds(number(reply[2]) / 1e6),
                                 .hosted = program.is_hosted(way)},
                                reply[3],
                                reply[4],
                                reply[5]});
  }
};

}  // namespace

// The page runs no Java, and its engine for JavaScript has an acorn of its own.
const std::string_view embedded::java_host_jar;
const std::string_view embedded::acorn;

/// The only way for a program to be killed here.
std::string signal_name(int) { return "WebAssembly trap"; }

/// Takes the language, the file's name and the source. Gives what a page opens with.
std::string answer(const std::string& request) {
  const Fields fields = split(request, '\0', 3);
  const Language& language = *find_language(fields[0]);
  PageContext context;
  const Program program = build_program(context, language, {fields[1], fields[2]}, language.limits);

  Report report = {.file = fields[1]};
  report.limits = language.limits;
  report.source = program.source;
  report.facts = program.facts;
  report.compiler_output = program.compiler_output;
  report.first_error = program.first_error;
  report.mends = program.fixes;
  report.warnings = program.warnings;
  report.missing_return = program.missing_return;
  report.notes = program.notes;
  PageRunner runner = {program};
  RunTasks run;
  if (!program.command.empty()) run = [&](auto... arguments) { runner.run(arguments...); };
  report = check({run, report.limits, 2ms}, {}, report,
                 [&](Stage stage, std::int64_t) { runner.stage = budget_of(stage).name; });
  if (!runner.opened.empty()) report.notes.push_back({"note.local-input", {runner.opened}});
  if (is_any_of(language.name, {"c", "cpp"})) report.notes.push_back({"note.browser-c"});
  return page_json(Tongue::english, report);
}

}  // namespace babyshark
