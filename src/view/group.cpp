#include "view/group.h"

#include "text/hangul.h"
#include "view/grids.h"
#include "view/report.h"
#include "view/shared_causes.h"
#include "view/story.h"
#include "view/tables.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

std::vector<NamedMistake> named_in(const Report& report) {
  return report.diagnosis.value_or(Diagnosis{}).named;
}

std::string tell_briefly(const Messages& general, const Report& report) {
  const Messages messages = general.about(report.cells);
  if (report.trouble) return tell_note(messages, *report.trouble);
  Lines parts;
  if (const std::optional<SearchWork>& work = report.work; work && report.is_accepted()) {
    parts.push_back(messages.say(
        "group.work", as_text(work->explored) + (work->is_cut_short ? "+" : ""), work->least));
  }
  if (report.verdict == Verdict::CE && report.fixes.empty() && !report.error.cause.empty())
    parts.push_back(tell_cause(report.error));
  if (report.verdict_if_fixed)
    parts.push_back(messages.say("group.once-fixed", name_of(*report.verdict_if_fixed)));
  if (report.failure) {
    const JudgedRun& seen = *report.failure;
    const std::string size = as_text(seen.board.size());
    parts.push_back(messages.say(
        seen.outcome.kind == Outcome::Kind::answer ? "group.failure" : "group.no-answer",
        seen.board.size() <= 5 ? to_slashed(seen.board) : size + "x" + size, seen.expected,
        tell_outcome(messages, seen.outcome)));
  }
  for (const NamedMistake& named : named_in(report))
    parts.push_back(tell_title(messages, *named.mistake) + (named.likely ? "?" : ""));
  if (report.cause) {
    parts.push_back(messages.say("group.line", report.cause->line()) +
                    (named_in(report).empty() ? ": " + tell_cause(messages, *report.cause) : ""));
  } else if (report.diagnosis && report.diagnosis->habit != Habit::none) {
    parts.push_back(tell_habit(messages, *report.diagnosis));
  }
  return join(parts, "; ");
}

std::string tell_details(const Messages& messages, const Report& report) {
  std::string details = tell_briefly(messages, report);
  if (!report.is_accepted()) return details;
  return tell_time(messages, report.worst_time) + (details.empty() ? "" : "; ") + details;
}

Lines notes_of(const Messages& messages, const Report& report) {
  Lines lines;
  for (const Note& note : report.all_notes())
    lines.push_back(tell_note(messages.about(report.cells), note));
  return lines;
}

Row file_row(const Messages& messages, const Report& report) {
  return {clean(report.file),
          std::string(report.language_title),
          tell_verdict(messages, report),
          report.is_accepted() ? tell_time(messages, report.worst_time) : "",
          report.is_accepted() ? tell_memory(report.worst_memory_kb) : "",
          tell_briefly(messages, report)};
}

/// The table, and under it the notes and the sums.
StyledText lay_out(const std::vector<Row>& rows, std::string_view alignment, const Lines& notes,
                   const Lines& sums, bool as_markdown) {
  Document out;
  out.figure(as_markdown ? lines_of(to_markdown(rows, alignment)) : table(rows, alignment));
  for (const Lines* lines : {&notes, &sums}) {
    out.gap();
    for (const std::string& line : *lines) {
      if (!as_markdown) out.prose(line);
      if (as_markdown)
        out.figure({(lines == &notes || sums.size() > 1 ? "- " : "") + escape_markdown(line)});
    }
  }
  return out.text();
}

/// It is the same for every program, so it is said once.
void add_gaps(const Messages& messages, const Report& report, Lines& lines) {
  const std::string gaps = tell_gaps(messages, report.confinement);
  if (!gaps.empty() && std::count(lines.begin(), lines.end(), gaps) == 0) lines.push_back(gaps);
}

std::optional<SearchWork> any_work(const std::vector<MemberResult>& results) {
  for (const MemberResult& result : results) {
    for (const Report& report : result.attempts) {
      if (report.work && report.is_accepted()) return report.work;
    }
  }
  return std::nullopt;
}

Row csv_head(const Messages& messages) {
  return heading_row(messages, {"member", "file", "language", "verdict", "details", "notes"});
}

}  // namespace

StyledText show_files(const Messages& messages, const std::vector<Report>& reports,
                      bool as_markdown) {
  std::vector<Row> rows = {
      heading_row(messages, {"file", "language", "verdict", "time", "memory", "details"})};
  Lines notes;
  for (const Report& report : reports) {
    rows.push_back(file_row(messages, report));
    for (const std::string& note : notes_of(messages, report))
      notes.push_back(clean(report.file) + ": " + note);
  }
  for (const Report& report : reports) add_gaps(messages, report, notes);
  const auto accepted =
      std::count_if(reports.begin(), reports.end(), std::mem_fn(&Report::is_accepted));
  const std::string tally = messages.say("group.tally", accepted, reports.size());
  return lay_out(rows, "lllrrl", notes,
                 {as_markdown ? tally : tally + " " + messages.say("group.more")}, as_markdown);
}

std::vector<Row> member_rows(const Messages& messages, const std::vector<MemberResult>& results) {
  std::vector<Row> rows = {heading_row(messages, {"member", "verdict", "file", "details"})};
  for (const auto& [member, attempts] : results) {
    if (attempts.empty())
      rows.push_back({clean(member), styled(Style::dim, messages.say("group.absent")), "", ""});
    for (const Report& report : attempts) {
      rows.push_back({&report == attempts.data() ? clean(member) : "",
                      tell_verdict(messages, report), clean(report.file),
                      tell_details(messages, report)});
    }
  }
  return rows;
}

Lines sum_up(const Messages& messages, const std::vector<MemberResult>& results) {
  int accepted = 0;
  Lines absent;
  Lines unjudged;
  for (const auto& [member, attempts] : results) {
    if (attempts.empty()) absent.push_back(clean(member));
    if (!attempts.empty() && attempts[0].trouble) unjudged.push_back(clean(member));
    accepted += !attempts.empty() && attempts[0].is_accepted() ? 1 : 0;
  }
  Lines lines = {messages.say("group.members", accepted, results.size())};
  if (!absent.empty()) lines.push_back(messages.say("group.absent") + ": " + join(absent, ", "));
  if (!unjudged.empty())
    lines.push_back(messages.say("group.not-judged") + ": " + join(unjudged, ", "));
  for (const std::string& line : tell_shared_causes(messages, results)) lines.push_back(line);
  const std::optional<SearchWork> work = any_work(results);
  if (work) lines.push_back(messages.say("group.about-work", to_slashed(work->board)));
  for (const MemberResult& result : results) {
    for (const Report& report : result.attempts) add_gaps(messages, report, lines);
  }
  return lines;
}

StyledText show_group(const Messages& messages, const std::vector<MemberResult>& results,
                      bool as_markdown) {
  Lines notes;
  for (const auto& [member, attempts] : results) {
    for (const Report& report : attempts) {
      for (const std::string& note : notes_of(messages, report))
        notes.push_back(clean(attempts.size() > 1 ? report.file : member) + ": " + note);
    }
  }
  return lay_out(member_rows(messages, results), "llll", notes, sum_up(messages, results),
                 as_markdown);
}

std::string group_csv(Locale locale, const std::vector<MemberResult>& results) {
  const Messages messages = {locale};
  std::vector<Row> rows = {csv_head(messages)};
  for (const auto& [member, attempts] : results) {
    if (attempts.empty())
      rows.push_back({clean(member), "", "", messages.say("group.absent"), "", ""});
    for (const Report& report : attempts) {
      rows.push_back({clean(member), clean(report.file), std::string(report.language_title),
                      tell_verdict(messages, report), tell_details(messages, report),
                      join(notes_of(messages, report), " / ")});
    }
  }
  return to_csv(rows);
}

bool is_our_csv(std::string_view bytes) {
  return bytes.starts_with(to_csv({csv_head({Locale::english})})) ||
         bytes.starts_with(to_csv({csv_head({Locale::korean})}));
}

std::string group_annotations(Locale locale, const std::vector<MemberResult>& results,
                              const std::string& folder) {
  const Messages messages = {locale};
  std::vector<const Report*> reports, lesser;  // Those that fail their member come first.
  for (const MemberResult& result : results) {
    for (const Report& report : result.attempts) {
      const bool fails_the_member = !report.trouble && !result.attempts[0].is_accepted();
      if (!report.is_accepted()) (fails_the_member ? reports : lesser).push_back(&report);
    }
  }
  const std::size_t failures = reports.size();
  reports.insert(reports.end(), lesser.begin(), lesser.end());

  // GitHub shows ten of each level from one step, so the eleventh takes the next level.
  constexpr std::array<std::string_view, 3> levels = {"error", "warning", "notice"};
  constexpr int shown_of_a_level = 10;
  std::array<int, levels.size()> used = {};
  std::string text;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    std::size_t level = i < failures ? 0 : 1;
    while (level + 1 < levels.size() && used[level] == shown_of_a_level) ++level;
    ++used[level];
    const Report& report = *reports[i];
    // GitHub finds the file only by its exact name, so one that is safe is not respelt.
    const std::string path = folder + report.file;
    text += to_annotation(levels[level], clean(path) == readable_name(path) ? path : clean(path),
                          report.cause && report.cells.empty() ? report.cause->line() : 0,
                          tell_verdict(messages, report).plain(),
                          compose_report(messages, report).text().plain());
  }
  return text;
}

}  // namespace babyshark
