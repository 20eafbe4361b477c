#include "view/report.h"

#include "view/cause.h"
#include "view/diagnosis.h"
#include "view/explain.h"
#include "view/grids.h"
#include "view/observed.h"
#include "view/story.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// A few lines of someone else's output, from its start or its end.
Lines quote(const Voice& voice, const std::string& output, std::size_t most, bool from_end) {
  Lines lines = split_lines(output.substr(0, output.find_last_not_of(" \t\r\n") + 1));
  if (lines.size() > most) {
    lines.erase(from_end ? lines.begin() : lines.begin() + std::ptrdiff_t(most),
                from_end ? lines.end() - std::ptrdiff_t(most) : lines.end());
    lines.insert(from_end ? lines.begin() : lines.end(), "...");
  }
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    // The reason for an error comes after the file's name, however long that is.
    const std::size_t reason = line.find("rror");
    const int width = reason == npos ? page_width - 4 : static_cast<int>(reason) + 3 * page_width;
    line = voice.paint(Ink::dim, "  | ") + cut(clean(line), width);
  }
  return lines;
}

/// A few lines around the error: Python prints it last, Java first, and Node in the middle.
Lines quote_crash(const Voice& voice, const Run& run) {
  constexpr int most = 6;
  const std::string message = error_message(run);
  if (message.empty() || has(run.err, "Traceback (most recent"))
    return quote(voice, run.err, most, true);
  const Lines lines = split_lines(run.err);
  const auto error = std::find_if(lines.begin(), lines.end(),
                                  [&](const std::string& line) { return line.ends_with(message); });
  const auto first =
      error - std::min<std::ptrdiff_t>(error - lines.begin(),
                                       run.err.starts_with("Exception in") ? 0 : most - 2);
  return quote(voice, join({first, lines.end()}, "\n"), most, false);
}

Lines quote_failure(const Voice& voice, const Observation& seen) {
  if (seen.verdict == Verdict::RE) return quote_crash(voice, seen.run);
  const bool plain = seen.verdict == Verdict::WA && !seen.chatty &&
                     seen.outcome.kind == Outcome::Kind::answer &&
                     seen.outcome.seconds != seen.expected;
  Lines lines =
      plain || seen.verdict == Verdict::TLE ? Lines{} : quote(voice, seen.run.out, 3, true);
  if (seen.verdict != Verdict::WA || trimmed(seen.run.err).empty()) return lines;
  lines.push_back(voice.say("report.stderr"));
  for (const std::string& line : quote(voice, seen.run.err, 3, true)) lines.push_back(line);
  return lines;
}

void add_right_order(Document& out, const Voice& voice, const Board& board, bool briefly) {
  const Record record = record_hunt(board);
  if (record.meals.empty())
    return out.prose(voice.say("report.no-meals") + " " + tell_ending(voice, record));
  if (board.size() <= max_gridded_size && !briefly) {
    out.figure(titled(voice, voice.say("report.order"), draw_order(voice, record)));
    return out.prose(voice.paint(Ink::dim, voice.say("legend.order")));
  }
  std::vector<Cell> cells(record.meals.size());
  std::transform(record.meals.begin(), record.meals.end(), cells.begin(),
                 [](const Meal& meal) { return meal.cell; });
  out.prose(voice.paint(Ink::bold, voice.say("report.order")) + ": " + list_cells(voice, cells));
}

void add_failure(Document& out, const Voice& voice, const Report& report,
                 const Observation& failure, bool has_lead) {
  const Board& board = failure.board;
  const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
  if (diagnosis.habit != Habit::none) out.prose(tell_habit(voice, diagnosis));
  out.gap();
  if (!has_lead) out.figure(split_lines(to_text(board)));
  out.gap();
  if (report.cause) {
    add_cause(out, voice, report, *report.cause);
  } else if (report.diagnosis && diagnosis.named.empty()) {
    out.prose(voice.say("report.no-cause"));
  }
  out.gap();
  if (!shows_order(report, diagnosis, board))
    add_right_order(out, voice, board, report.observed.has_value());
  out.gap();
  if (report.observed) add_observed(out, voice, report, *report.observed);
  out.gap();
  if (report.diagnosis) add_diagnosis(out, voice, report, diagnosis, failure);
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

std::string command_to_look(const Voice& voice, const Report& report, const Board& board,
                            const std::string& program) {
  std::string command = "echo " + to_slashed(board) + " | " + program + " explain";
  if (voice.tongue == Tongue::korean) command += " --lang ko";
  // One flag each, as a comma would make a list in PowerShell.
  for (const Mistake* mistake : report.diagnosis ? report.diagnosis->model : Mistakes{})
    command += " --mistake " + mistake->short_name();
  return command;
}

std::string heading_of(const Voice& voice, const Report& report) {
  const std::string language =
      report.language.empty() ? "" : " (" + std::string(report.language_title) + ")";
  return voice.paint(Ink::bold, tell_verdict(voice, report.verdict)) + "  " + clean(report.file) +
         language + "\n";
}

Document compose(const Voice& voice, const Report& report, bool has_lead) {
  Document out;
  const auto add_notes = [&](std::string_view label, const std::vector<Note>& notes) {
    for (const Note& note : notes)
      out.prose(voice.paint(Ink::yellow, voice.say(label)) + " " + tell_note(voice, note));
  };
  if (report.trouble) {
    if (!has_lead) out.prose(tell_note(voice, *report.trouble));
    out.figure(quote(voice, report.compiler_output.substr(report.first_error), 14, false));
    return out;
  }
  if (report.verdict == Verdict::CE) {
    if (!has_lead) out.prose(voice.say("report.does-not-build"));
    out.figure(quote(voice, report.compiler_output.substr(report.first_error),
                     report.verdict_if_fixed ? 4 : 14, false));
    add_notes("report.mend", report.fixes);
  }
  if (report.verdict_if_fixed) {
    out.gap();
    out.prose(voice.say("report.mended", tell_verdict(voice, *report.verdict_if_fixed)));
  }
  if (report.verdict_if_fixed || (report.verdict != Verdict::CE && !has_lead))
    out.prose(tell_result(voice, report));
  if (report.failure) out.figure(quote_failure(voice, *report.failure));
  add_notes("report.warning", report.warnings);
  if (report.failure) {
    add_failure(out, voice, report, *report.failure, has_lead);
  } else if (report.observed) {
    out.gap();
    add_observed(out, voice, report, *report.observed);
  }
  if (report.waste && !is_told(report, *report.waste)) {
    out.prose(voice.paint(Ink::yellow, voice.say("report.note")) + " " +
              tell_place(report, report.waste->line()) + " " +
              tell_evidence(voice, report, *report.waste));
  }
  add_notes("report.note", report.notes);
  if (const std::string gaps = tell_gaps(voice, report.confinement); !gaps.empty())
    out.prose(voice.paint(Ink::dim, gaps));
  return out;
}

}  // namespace

Document compose_report(const Voice& voice, const Report& report) {
  return compose(voice, report, false);
}

Document compose_details(const Voice& voice, const Report& report) {
  return compose(voice, report, true);
}

Document compose_lead(const Voice& voice, const Report& report) {
  Document out;
  out.prose(report.trouble                  ? tell_note(voice, *report.trouble)
            : report.verdict == Verdict::CE ? voice.say("report.does-not-build")
                                            : tell_result(voice, report));
  if (report.cause)
    out.prose(voice.paint(Ink::bold, tell_place(report, report.cause->line())) + " " +
              tell_cause(voice, *report.cause));
  if (report.diagnosis && report.failure) {
    for (const NamedMistake& named : report.diagnosis->named)
      out.prose(tell_name(voice, named, *report.failure));
  }
  return out;
}

std::string show_report(const Voice& voice, const Report& report, const std::string& program) {
  Document out = compose_report(voice, report);
  if (report.failure) {
    out.gap();
    out.prose(voice.say("report.look"));
    out.figure(
        {voice.paint(Ink::cyan, command_to_look(voice, report, report.failure->board, program))},
        2);
  }
  return heading_of(voice, report) + out.text();
}

std::string show_verdict(const Voice& voice, const Report& report) {
  Document out = compose_lead(voice, report);
  out.gap();
  if (report.failure) out.figure(split_lines(to_text(report.failure->board)));
  return heading_of(voice, report) + out.text();
}

std::string tell_recheck(const Voice& voice, const Observation& run) {
  constexpr int largest_spelt_size = 7;
  const int size = run.board.size();
  const std::string board =
      size <= largest_spelt_size ? to_slashed(run.board) : as_text(size) + "×" + as_text(size);
  if (run.verdict == Verdict::AC)
    return voice.paint(Ink::green, voice.say("watch.fixed", board, run.expected));
  const std::string_view key = run.was_stopped() ? "watch.still-runs" : "watch.still-fails";
  const std::string got =
      run.logic_is_right() ? voice.say("watch.other-output") : tell_outcome(voice, run.outcome);
  return voice.paint(Ink::red,
                     voice.say(key, board, run.expected,
                               run.was_stopped() ? tell_time(voice, run.run.cost()) : got));
}

}  // namespace babyshark
