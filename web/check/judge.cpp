// The judge, as the page calls it. This file is to the page what cli/judging.cpp is to the command.
#include "core/read/strict.h"
#include "judge/check.h"
#include "languages/build_program.h"
#include "languages/embedded.h"
#include "os/signal_name.h"
#include "page_context.h"
#include "view/page_data.h"
#include "view/report.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// Runs the judge's tasks in the page's engines.
struct PageRunner {
  const Program& program;
  std::string_view folder;
  /// For traced runs too. Python's heap never shrinks, so a larger one would lift the limit for
  /// good.
  int memory_mb;
  const Stage& stage;
  std::string opened;  // A local file that the program read in place of its input.

  void run(std::span<const Task> tasks, Way way, const Take& take) {
    if (way == Way::traced && !program.traced) ask({{"kind", "tracing"}});
    if (program.command_for(way).empty()) return;
    for (std::size_t i = 0; i < tasks.size() && take(i, run_one(tasks[i], way));) ++i;
  }

  Run run_one(const Task& task, Way way) {
    const Message reply = ask({{"kind", "run"},
                               {"stage", budget_of(stage).name},
                               {"folder", folder},
                               {"file", program.command_for(way).back()},
                               {"way", way == Way::traced   ? "traced"
                                       : way == Way::hosted ? "hosted"
                                                            : "alone"},
                               {"input", task.input},
                               {"milliseconds", static_cast<int>(task.limits.cpu.count() * 1000)},
                               {"patience", static_cast<int>(task.limits.patience.count() * 1000)},
                               {"memoryMb", memory_mb},
                               {"outputMb", task.limits.output_mb},
                               {"tracing", task.tracing},
                               {"switches", task.switches}});
    if (opened.empty()) opened = reply.text("opened");
    return program.interpreted({{.end = static_cast<Usage::End>(reply.number("end")),
                                 .code = reply.number("code"),
                                 .cpu = Seconds(reply.number("microseconds") / 1e6),
                                 .idle = Seconds(reply.number("idle") / 1e3),
                                 .hosted = program.is_hosted(way)},
                                reply.text("out"),
                                reply.text("err"),
                                reply.text("events")});
  }
};

/// Whether the first error may come from what the page's compiler or its library lacks: exceptions,
/// threads, GCC's own headers, or the freedom that libstdc++ gives to a template's arguments.
bool may_be_our_fault(const Program& program) {
  const std::string& error = program.error.cause;
  if (has(error, "undefined symbol: main")) return false;
  const bool lacks_header = has(error, "file not found") && has(error, "/");
  return program.fixes.empty() && (!error.starts_with(program.own_name + ":") || lacks_header ||
                                   has(error, "exceptions disabled") || has(error, "'thread'") ||
                                   has(error, "__gnu") || has(error, "'__"));
}

void tell_early(std::string_view kind, const Report& early) {
  ask({{"kind", kind}, {"opening", page_json(Locale::english, early, false)}});
}

Report judge(const Message& request) {
  const Language& language = *find_language(request.text("language"));
  Report report;
  report.file = request.text("name");
  report.language_title = language.title;
  report.limits = language.limits;
  Plan plan = {.wants_timeline = true};
  for (const std::string& board : request.list("earlier"))
    plan.earlier_failures.push_back(std::get<Board>(read_board(board)));
  if (const std::string board = request.text("board"); !board.empty()) {
    plan.only_board = std::get<Board>(read_board(board));
    if (check_original_limits(*plan.only_board, 1)) report.trouble = {"trouble.page-board"};
    if (report.trouble) return report;
  }

  if (!request.text("other").empty())
    plan.other = {request.text("otherName"), request.text("other"), language.syntax};

  const Seconds bound = longest_check(report.limits, plan.other.has_value());
  ask({{"kind", "bound"}, {"seconds", static_cast<int>(bound.count())}});
  PageContext context("own");
  const Program program =
      build_program(context, language, {report.file, request.text("code")}, language.limits);
  static_cast<BuildResult&>(report) = program;
  report.saved = request.text("code");
  const bool is_c = is_any_of(language.name, {"c", "cpp"});
  if (is_c && program.command.empty() && may_be_our_fault(program)) {
    report.trouble = {"trouble.page-compiler"};
    return report;
  }
  Stage stage = Stage::testing;
  PageRunner runner = {program, "own", report.limits.memory_mb, stage};
  RunTasks run;
  if (!program.command.empty()) run = [&](auto... arguments) { runner.run(arguments...); };
  const Listener listener = {
      [&](Stage now, std::int64_t) { stage = now; },
      [](const JudgedRun& seen) {
        ask({{"kind", "rechecked"},
             {"en", tell_recheck({Locale::english}, seen).plain()},
             {"ko", tell_recheck({Locale::korean}, seen).plain()}});
      },
      [](const Report& early) { tell_early("judged", early); },
      [](const Report& early) { tell_early("waiting", early); },
      [] {
        ask({{"kind", "waiting"}, {"opening", "{}"}});
      },
      [](const Report& whole) {
        ask({{"kind", "explained"}, {"opening", page_json(Locale::english, whole)}});
      }};
  const auto runnable = [&](const Program& copy, std::string_view folder) -> Built {
    if (copy.command.empty()) return {{}, copy.lines_with_errors()};
    return {[&, copy, folder](auto... arguments) {
              PageRunner{copy, folder, report.limits.memory_mb, stage}.run(arguments...);
            },
            {},
            !copy.fixes.empty()};
  };
  Rebuilder rebuilder = {
      language.spelling,
      [&](const std::string& text) { return runnable(program.build_schema(text), "own"); },
      [&](const std::string& text) {
        PageContext apart("patched");
        return runnable(build_program(apart, language, {report.file, text}, language.limits),
                        "patched");
      }};
  // Each build of C or C++ takes several seconds here, so the learner is asked first.
  const bool waits_to_be_asked = is_c && request.text("wantsFix").empty();
  if (waits_to_be_asked) rebuilder.spelling = nullptr;
  report = check({.run = run, .limits = report.limits, .start_cost = 2ms, .rebuilder = rebuilder},
                 plan, report, listener);
  report.may_search_for_fix =
      waits_to_be_asked && report.failure && !plan.only_board && !report.fix;
  if (!runner.opened.empty()) report.notes.push_back({"note.local-input", {runner.opened}});
  if (is_c) report.notes.push_back({"note.browser-c"});
  return report;
}

}  // namespace

// The page runs no Java, and its engine for JavaScript has an acorn of its own.
const std::string_view embedded::java_host_jar;
const std::string_view embedded::acorn;

/// The only way for a program to be killed here.
std::string signal_name(int) { return "WebAssembly trap"; }

Message answer(const Message& request) {
  return {{"kind", "done"}, {"opening", page_json(Locale::english, judge(request))}};
}

}  // namespace babyshark
