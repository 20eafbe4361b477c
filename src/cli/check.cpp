#include "cli/check_inputs.h"
#include "cli/outputs.h"
#include "cli/watch.h"
#include "os/programs.h"
#include "run/background.h"
#include "view/against.h"
#include "view/cause.h"
#include "view/group.h"
#include "view/json.h"
#include "view/page.h"
#include "view/patch.h"
#include "view/problem_list.h"
#include "view/progress.h"
#include "view/question.h"
#include "view/report.h"
#include "view/verdict.h"
#include "view/why.h"

namespace babyshark {
namespace {

/// `count` is that of the programs to check.
void require_fitting_flags(const Messages& messages, const Options& options, std::size_t count) {
  if (count == 0)
    throw Refusal{messages.say(
        options.html.empty() && options.save.empty() ? "usage.no-solution" : "usage.output-first",
        options.save.empty() ? "--html" : "--save")};
  if (count > 1 && !(options.save + options.html).empty())
    throw Refusal{messages.say("usage.one-solution", options.save.empty() ? "--html" : "--save")};
  if (!options.board.empty() && (!options.tests.empty() || options.plan.stress > Seconds()))
    throw Refusal{
        messages.say("usage.clash", "--board", options.tests.empty() ? "--stress" : "--tests")};
  if (options.why && options.board.empty()) throw Refusal{messages.say("usage.why-needs-board")};
  if (options.why && count > 1) throw Refusal{messages.say("usage.one-solution", "--why")};
  if (options.why && !options.plan.diagnose)
    throw Refusal{messages.say("usage.clash", "--why", "--no-hints")};
  if (options.shows_fix || options.format == "diff") {
    const std::string flag = options.shows_fix ? "--fix" : "--format diff";
    if (!options.plan.diagnose) throw Refusal{messages.say("usage.clash", flag, "--no-hints")};
    if (!options.board.empty()) throw Refusal{messages.say("usage.clash", flag, "--board")};
  }
  if (!options.against.empty()) {
    if (count > 1) throw Refusal{messages.say("usage.one-solution", "--against")};
    const std::string_view other = !options.plan.diagnose          ? "--no-hints"
                                   : !options.board.empty()        ? "--board"
                                   : !options.after_dashes.empty() ? "-- COMMAND"
                                                                   : "";
    if (!other.empty()) throw Refusal{messages.say("usage.clash", "--against", other)};
  }
  if (options.shows_fix && count > 1) throw Refusal{messages.say("usage.one-solution", "--fix")};
  if (options.shows_fix && is_any_of(options.format, {"markdown", "gcc"}))
    throw Refusal{messages.say("usage.clash", "--fix", "--format " + options.format)};
  if (!options.html.empty()) require_page(messages);

  if (options.watch && (count > 1 || !options.after_dashes.empty() || options.operands[0] == "-"))
    throw Refusal{messages.say("usage.watch-one-file")};
}

CheckPlan read_plan(Console& console, const Options& options, std::vector<fs::path> inputs) {
  const Messages& messages = console.messages;
  CheckPlan plan = options.plan;
  plan.piped = read_piped(console, options);
  if (!options.against.empty()) plan.other = read_other(console, options.against, inputs[0], plan);
  inputs.emplace_back(options.against);
  inputs.insert(inputs.end(), options.after_dashes.begin(), options.after_dashes.end());
  inputs.emplace_back(options.board == "-" ? "/dev/stdin" : options.board);
  if (!options.tests.empty()) plan.own_boards = read_tests(console, options.tests, inputs);
  if (!options.board.empty()) plan.only_board = read_one_board(console, options.board);
  if (options.why && plan.only_board && !plan.only_board->contains(*options.why))
    throw Refusal{messages.say("usage.cell-off-board", *options.why, plan.only_board->size() - 1)};
  plan.wants_timeline = options.why || !options.html.empty();
  require_harmless(messages,
                   {{options.save, Output::Kind::board}, {options.html, Output::Kind::check_page}},
                   inputs, options.force);

  return plan;
}

std::optional<CellHistory> asked_history(const Options& options, const Report& report) {
  return options.why ? std::optional(history_of(*options.why, report.timeline)) : std::nullopt;
}

/// Standard output holds only the patch.
void print_patch(Console& console, const Report& report) {
  const Messages& messages = console.messages;
  const auto warn = [&](const std::string& sentence) {
    console.warn(clean(report.file) + ": " + sentence);
  };
  if (report.against) warn(tell_against(messages, *report.against));
  if (!report.fix)
    return warn(report.is_accepted() ? tell_verdict(messages, report).plain()
                                     : messages.say("change.none"));
  if (!report.cells.empty()) return warn(messages.say("usage.notebook-patch"));
  if (!can_be_written(report.saved, report.fix->patch))
    return warn(messages.say("change.encoding"));
  console.print(unified_diff(report.patch_path, report.saved, report.fix->patch));
  if (!report.has_complete_fix()) warn(tell_certainty(messages, report, report.fix->causes[0]));
}

/// Checks one program with `check`, and prints what can be said before the other programs are done.
Report check_one(Console& console, const Options& options, const std::string& title,
                 const std::function<Report(const Listener&)>& check) {
  const Messages& messages = console.messages;
  std::optional<ProgressLine> line(std::in_place, console, title);
  const auto progress = [&](Stage stage, std::int64_t runs) {
    Background::stop_if_abandoned();
    line->show(stage, runs);
  };
  const auto rechecked = [&](const JudgedRun& run) {
    line.emplace(console, title);
    show(standard_error, console.render(tell_recheck(messages, run)) + "\n");
  };
  // An IDE's console is no terminal, and the wait is as long there.
  const auto tell_if_plain = [&](const StyledText& text) {
    if (!is_terminal(standard_error)) show(standard_error, text.plain() + "\n");
  };
  bool has_waited = false;
  const auto judged = [&](const Report& early) {
    line->show_above(show_verdict(messages, early));
    if (has_waited) tell_if_plain(tell_verdict(messages, early) + "\n");
  };
  const auto waiting = [&](const Report& early) {
    has_waited = true;
    line->show_above(show_verdict(messages, early));
    const bool has_line = early.cause || early.stuck_line != 0;
    tell_if_plain(has_line ? show_suspicion(messages, early) : show_verdict(messages, early));
  };
  const auto ended_after_all = [&] {
    has_waited = false;
    line->show_above("");
    tell_if_plain(messages.say("report.ended-after-all") + "\n");
  };
  const auto explained = [&](const Report& early) {
    line->show_above(show_verdict(messages, early));
  };
  Report report = check({progress, rechecked, judged, waiting, ended_after_all, explained});
  line.reset();
  if (options.format == "json")
    console.print(report_json(messages.locale, report, asked_history(options, report)));
  if (options.format == "gcc") console.print(problem_list(messages.locale, report));
  if (options.format == "diff" && !report.trouble) print_patch(console, report);
  if (report.trouble)
    console.warn(clean(report.file) + ": " + tell_note(messages, *report.trouble));
  console.flush();
  return report;
}

void print_reports(Console& console, const Options& options, const std::vector<Report>& reports) {
  const Messages& messages = console.messages;
  if (is_any_of(options.format, {"json", "gcc", "diff"})) return;
  if (options.format == "markdown" && reports.size() == 1 && calls_for_question(reports[0])) {
    console.print(as_question(messages, reports[0]));
  } else if (options.format == "markdown" || reports.size() > 1) {
    console.print_styled(show_files(messages, reports, options.format == "markdown"));
  } else if (!reports[0].trouble) {
    console.print_styled(
        show_report(messages, reports[0],
                    find_programs("babyshark").empty() ? clean(own_command()) : "babyshark",
                    options.shows_fix));
  }
  if (const auto history = asked_history(options, reports[0]); history && !reports[0].trouble)
    console.print_styled("\n" + compose_history(messages.about(reports[0].cells), *history).text());
}

void write_outputs(Console& console, const Options& options, const Report& report) {
  const std::optional<Board> board = report.board();
  if (!options.save.empty() && board)
    write_output(console, {options.save, Output::Kind::board}, to_text(*board), options.force);
  if (!options.save.empty() && !board)
    console.warn(console.messages.say("report.nothing-to-save", clean(options.save)));
  if (!options.html.empty())
    write_output(console, {options.html, Output::Kind::check_page},
                 make_page(console.messages, report), options.force);
}

}  // namespace

int check_command(Console& console, const Options& options) {
  const Command& command = options.after_dashes;
  const std::vector<fs::path> files = find_solutions(console, options.operands);
  const std::size_t count = files.size() + (command.empty() ? 0 : 1);
  require_fitting_flags(console.messages, options, count);
  CheckPlan plan = read_plan(console, options, files);
  Runner runner(options.jobs.value_or(usual_jobs()));

  const auto check_all = [&] {
    std::vector<Report> reports;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string name = clean(i < files.size() ? files[i].string() : command[0]);
      const std::string title =
          count > 1 ? "[" + as_text(i + 1) + "/" + as_text(count) + "] " + name : name;
      reports.push_back(check_one(console, options, title, [&](const Listener& listener) {
        return i < files.size() ? check_file(runner, files[i], plan, listener)
                                : check_command_line(runner, command, plan, listener);
      }));
    }
    print_reports(console, options, reports);
    write_outputs(console, options, reports[0]);
    console.flush();
    return reports;
  };
  if (options.watch) {
    return watch_file(console, options, files[0], [&](const std::vector<Board>& earlier_failures) {
      plan.earlier_failures = earlier_failures;
      return check_all()[0];
    });
  }
  int status = 0;
  for (const Report& report : check_all()) status = std::max(status, exit_code_of(report));
  return status;
}

}  // namespace babyshark
