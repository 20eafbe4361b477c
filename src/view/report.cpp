#include "view/report.h"

#include "view/against.h"
#include "view/cause.h"
#include "view/diagnosis.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/observed.h"
#include "view/patch.h"
#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// A few lines of someone else's output, from its start or its end.
StyledLines quote(const std::string& output, std::size_t most, bool from_end,
                  int usual_width = page_width - 4) {
  Lines lines = split_lines(output.substr(0, output.find_last_not_of(" \t\r\n") + 1));
  if (lines.size() > most) {
    lines.erase(from_end ? lines.begin() : lines.begin() + std::ptrdiff_t(most),
                from_end ? lines.end() - std::ptrdiff_t(most) : lines.end());
    lines.insert(from_end ? lines.begin() : lines.end(), "...");
  }
  StyledLines quoted;
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    // The reason for an error comes after the file's name, however long that is.
    const std::size_t reason = std::min(line.find("rror"), line.find("Exception"));
    const int width = reason == npos ? usual_width : static_cast<int>(reason) + 3 * page_width;
    quoted.push_back(styled(Style::dim, "  | ") + cut(clean(line), width));
  }
  return quoted;
}

/// Python counts the lines of a notebook straight through.
std::string with_cells(const Messages& messages, std::string errors) {
  constexpr std::string_view lead = R"(.ipynb", line )";
  for (std::size_t at = 0; (at = errors.find(lead, at)) != npos;) {
    at += lead.size();
    const std::size_t digits = errors.find_first_not_of("0123456789", at) - at;
    const CellPlace place = place_in(messages.cells, std::atoi(errors.substr(at, digits).c_str()));
    errors.replace(at, digits, Messages().say("notebook.line", place.cell, place.line));
  }
  return errors;
}

/// `most` lines, or more if it takes more to reach the cause. A linker's lines start with long
/// paths.
StyledLines quote_compiler(const Messages& messages, const CompileError& error, std::size_t most) {
  return quote(with_cells(messages, error.excerpt), std::max(most, error.lines_to_cause), false,
               5 * page_width);
}

/// A few lines around the error: Python prints it last, Java first, and Node in the middle.
StyledLines quote_crash(const Messages& messages, const Run& run) {
  constexpr int most = 6;
  const std::string message = error_message(run);
  if (message.empty() || has(run.err, "Traceback (most recent"))
    return quote(with_cells(messages, run.err), most, true);
  const Lines lines = split_lines(run.err);
  const auto error = std::find_if(lines.begin(), lines.end(),
                                  [&](const std::string& line) { return line.ends_with(message); });
  const auto first =
      error - std::min<std::ptrdiff_t>(error - lines.begin(),
                                       run.err.starts_with("Exception in") ? 0 : most - 2);
  return quote(join({first, lines.end()}, "\n"), most, false);
}

StyledLines quote_failure(const Messages& messages, const JudgedRun& seen) {
  if (seen.verdict == Verdict::RE) return quote_crash(messages, seen.run);
  const bool plain = seen.verdict == Verdict::WA && !seen.printed_more &&
                     seen.outcome.kind == Outcome::Kind::answer &&
                     seen.outcome.seconds != seen.expected;
  StyledLines lines =
      plain || seen.verdict == Verdict::TLE ? StyledLines{} : quote(seen.run.out, 3, true);
  if (seen.verdict != Verdict::WA || trimmed(seen.run.err).empty()) return lines;
  lines.emplace_back(messages.say("report.stderr"));
  for (const StyledText& line : quote(seen.run.err, 3, true)) lines.push_back(line);
  return lines;
}

void add_right_order(Document& out, const Messages& messages, const Record& record, bool briefly) {
  if (record.meals.empty())
    return out.prose(messages.say("report.no-meals") + " " + tell_ending(messages, record));
  if (record.start.board.size() <= max_gridded_size && !briefly) {
    out.figure(titled(messages.say("report.order"), draw_order(record)));
    return out.prose(styled(Style::dim, messages.say("legend.order")));
  }
  std::vector<Cell> cells(record.meals.size());
  std::transform(record.meals.begin(), record.meals.end(), cells.begin(),
                 [](const Meal& meal) { return meal.cell; });
  out.prose(styled(Style::bold, messages.say("report.order")) + ": " + list_cells(messages, cells));
}

void add_failure(Document& out, const Messages& messages, const Report& report,
                 const JudgedRun& failure, bool has_lead) {
  const Board& board = failure.board;
  const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
  if (diagnosis.habit != Habit::none) out.prose(tell_habit(messages, diagnosis));
  out.gap();
  if (!has_lead) out.figure(lines_of(to_text(board)));
  out.gap();
  if (report.cause) {
    add_cause(out, messages, report, *report.cause);
  } else if (report.diagnosis && diagnosis.named.empty()) {
    out.prose(messages.say("report.no-cause"));
  }
  add_against(out, messages, report);
  out.gap();
  if (report.right_hunt && !shows_order(report, diagnosis, board))
    add_right_order(out, messages, *report.right_hunt, report.observed.has_value());
  out.gap();
  if (report.observed) add_observed(out, messages, report, *report.observed);
  out.gap();
  if (report.diagnosis) add_diagnosis(out, messages, report, diagnosis, failure);
}

/// As the cause, or with a named mistake.
bool is_told(const Report& report, const Cause& waste) {
  const auto is_it = [&](const std::optional<Cause>& cause) {
    return cause && cause->kind == waste.kind;
  };
  const std::vector<NamedMistake> named = report.diagnosis.value_or(Diagnosis{}).named;
  return is_it(report.cause) ||
         std::any_of(named.begin(), named.end(),
                     [&](const NamedMistake& each) { return is_it(each.cause); });
}

std::string command_to_look(const Messages& messages, const Report& report, const Board& board,
                            const std::string& program) {
  std::string command = "echo " + to_slashed(board) + " | " + program + " explain";
  if (messages.locale == Locale::korean) command += " --lang ko";
  // One flag each, as a comma would make a list in PowerShell.
  for (const Mistake* mistake : report.diagnosis ? report.diagnosis->model : Mistakes{})
    command += " --mistake " + mistake->short_name();
  return command;
}

StyledText heading_of(const Messages& messages, const Report& report) {
  const std::string language =
      report.language.empty() ? "" : " (" + std::string(report.language_title) + ")";
  return styled(Style::bold, tell_verdict(messages, report)) + "  " + clean(report.file) +
         language + "\n";
}

/// What is suspected of a run that has yet to end.
void add_suspicion(Document& out, const Messages& messages, const Report& report) {
  const auto add = [&](int line, const std::string& sentence) {
    out.prose(styled(Style::bold, tell_place(messages, report, line)) + " " + sentence);
    out.figure({quote_line(report, line)});
  };
  if (report.stuck_line != 0) add(report.stuck_line, messages.say("report.stuck-line"));
  if (report.cause && report.cause->line() != report.stuck_line)
    add(report.cause->line(), messages.say("report.likely-cause"));
}

bool lacks_tested_line(const Report& report) {
  return report.failure && report.has_hints && !report.fix && !report.source.empty() &&
         !report.only_run && !report.against && !report.may_search_for_fix;
}

Document compose(const Messages& messages, const Report& report, bool has_lead) {
  Document out;
  const auto add_notes = [&](std::string_view label, const std::vector<Note>& notes) {
    for (const Note& note : notes)
      out.prose(styled(Style::yellow, messages.say(label)) + " " + tell_note(messages, note));
  };
  if (report.trouble) {
    if (!has_lead) out.prose(tell_note(messages, *report.trouble));
    out.figure(quote_compiler(messages, report.error, 14));
    return out;
  }
  if (report.verdict == Verdict::CE) {
    if (!has_lead) out.prose(messages.say("report.does-not-build"));
    out.figure(quote_compiler(messages, report.error, report.verdict_if_fixed ? 4 : 14));
    add_notes("report.to-fix", report.fixes);
  }
  if (report.verdict_if_fixed) {
    out.gap();
    out.prose(messages.say("report.once-fixed") + " " +
              tell_verdict(messages, *report.verdict_if_fixed) + ".");
  }
  if (report.verdict_if_fixed || (report.verdict != Verdict::CE && !has_lead))
    out.prose(tell_result(messages, report));
  if (report.failure) out.figure(quote_failure(messages, *report.failure));
  add_notes("report.warning", report.warnings);
  if (report.failure) {
    add_failure(out, messages, report, *report.failure, has_lead);
  } else if (report.observed) {
    out.gap();
    add_observed(out, messages, report, *report.observed);
  }
  if (const std::optional<SearchWork>& work = report.work) {
    out.prose(messages.say(work->is_cut_short ? "report.work-over" : "report.work",
                           to_slashed(work->board), work->explored, work->least));
  }
  if (report.waste && !is_told(report, *report.waste)) {
    out.prose(styled(Style::yellow, messages.say("report.note")) + " " +
              tell_place(messages, report, report.waste->line()) + " " +
              tell_evidence(messages, report, *report.waste));
  }
  add_notes("report.note", report.notes);
  if (!report.failure) add_against(out, messages, report);
  if (const std::string gaps = tell_gaps(messages, report.confinement); !gaps.empty())
    out.prose(styled(Style::dim, gaps));
  return out;
}

}  // namespace

Document compose_report(const Messages& messages, const Report& report) {
  return compose(messages.about(report.cells), report, false);
}

Document compose_details(const Messages& messages, const Report& report) {
  Document out = compose(messages.about(report.cells), report, true);
  out.gap();
  if (lacks_tested_line(report)) out.prose(messages.say("report.way-on-in-page"));
  return out;
}

Document compose_lead(const Messages& messages, const Report& report) {
  Document out;
  out.prose(report.trouble                  ? tell_note(messages, *report.trouble)
            : report.verdict == Verdict::CE ? messages.say("report.does-not-build")
                                            : tell_result(messages, report));
  if (report.awaits_limit) add_suspicion(out, messages, report);
  if (report.cause && !report.awaits_limit) {
    out.prose(styled(Style::bold, tell_place(messages, report, report.cause->line())) + " " +
              tell_cause(messages, *report.cause));
    out.prose(tell_certainty(messages, report, *report.cause));
  }
  if (report.against) out.prose(tell_against(messages, *report.against));
  if (report.diagnosis) {
    for (const NamedMistake& named : report.diagnosis->named) out.prose(tell_name(messages, named));
  }
  return out;
}

StyledText show_report(const Messages& messages, const Report& report, const std::string& program,
                       bool shows_fix) {
  Document out = compose_report(messages, report);
  out.gap();
  if (shows_fix && (report.failure || report.fix)) {
    out.prose(messages.say(report.fix ? "change.title" : "change.none"));
    if (report.fix) out.figure(draw_patch(report, report.fix->patch));
  } else if (report.fix) {
    out.prose(messages.say("change.how-to-see"));
  }
  if (report.failure) {
    out.gap();
    out.prose(messages.say("report.look"));
    out.figure(
        {styled(Style::cyan, command_to_look(messages, report, report.failure->board, program))},
        2);
  }
  out.gap();
  if (lacks_tested_line(report)) out.prose(messages.say("report.way-on"));
  return heading_of(messages, report) + out.text();
}

StyledText show_verdict(const Messages& messages, const Report& report) {
  Document out = compose_lead(messages, report);
  out.gap();
  if (report.failure) out.figure(lines_of(to_text(report.failure->board)));
  return heading_of(messages, report) + out.text();
}

StyledText show_suspicion(const Messages& messages, const Report& report) {
  Document out;
  add_suspicion(out, messages, report);
  return out.text();
}

StyledText tell_recheck(const Messages& messages, const JudgedRun& run) {
  const std::string board = tell_board(run.board);
  if (run.verdict == Verdict::AC)
    return styled(Style::green, messages.say("watch.fixed", board, run.expected));
  if (run.verdict == Verdict::TLE)
    return styled(Style::yellow, messages.say("watch.still-runs", board, run.expected,
                                              tell_time(messages, run.run.cost())));
  return styled(Style::red,
                messages.say("watch.still-fails", board, run.expected, tell_got(messages, run)));
}

}  // namespace babyshark
