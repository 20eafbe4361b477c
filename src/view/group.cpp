#include "view/group.h"

#include <map>

#include "view/grids.h"
#include "view/report.h"
#include "view/story.h"
#include "view/tables.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

std::vector<NamedMistake> named_in(const Report& report) {
  return report.diagnosis.value_or(Diagnosis{}).named;
}

std::string tell_briefly(const Voice& voice, const Report& report) {
  if (report.trouble) return tell_note(voice, *report.trouble);
  Lines parts;
  if (report.verdict_if_fixed)
    parts.push_back(voice.say("group.mended", name_of(*report.verdict_if_fixed)));
  if (report.failure) {
    const Observation& seen = *report.failure;
    const std::string size = as_text(seen.board.size());
    parts.push_back(
        voice.say(seen.outcome.kind == Outcome::Kind::answer ? "group.failure" : "group.no-answer",
                  seen.board.size() <= 5 ? to_slashed(seen.board) : size + "x" + size,
                  seen.expected, tell_outcome(voice, seen.outcome)));
  }
  for (const NamedMistake& named : named_in(report))
    parts.push_back(std::string(named.mistake->id) + (named.likely ? "?" : ""));
  if (report.cause) parts.push_back(voice.say("group.line", report.cause->line()));
  return join(parts, "; ");
}

std::string tell_details(const Voice& voice, const Report& report) {
  return report.is_accepted() ? tell_time(voice, report.worst_time) : tell_briefly(voice, report);
}

Lines notes_of(const Voice& voice, const Report& report) {
  Lines lines;
  if (report.verdict == Verdict::CE && report.fixes.empty() && has(report.compiler_output, "rror"))
    lines.push_back(
        cut(clean(line_around(report.compiler_output, report.compiler_output.find("rror"))), 400));
  for (const Note& note : report.all_notes()) lines.push_back(tell_note(voice, note));
  return lines;
}

Lines file_row(const Voice& voice, const Report& report) {
  return {clean(report.file),
          std::string(report.language_title),
          tell_verdict(voice, report),
          report.is_accepted() ? tell_time(voice, report.worst_time) : "",
          report.is_accepted() ? tell_memory(report.worst_memory_kb) : "",
          tell_briefly(voice, report)};
}

/// The table, and under it the notes and the sums.
std::string lay_out(const std::vector<Lines>& rows, std::string_view alignment, const Lines& notes,
                    const Lines& sums, bool as_markdown) {
  Document out;
  out.figure(as_markdown ? split_lines(to_markdown(rows, alignment)) : table(rows, alignment));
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
void add_gaps(const Voice& voice, const Report& report, Lines& lines) {
  const std::string gaps = tell_gaps(voice, report.confinement);
  if (!gaps.empty() && std::count(lines.begin(), lines.end(), gaps) == 0) lines.push_back(gaps);
}

Lines csv_head(const Voice& voice) {
  return heading_row(voice, {"member", "file", "language", "verdict", "details", "notes"});
}

}  // namespace

std::string show_files(const Voice& speaker, const std::vector<Report>& reports, bool as_markdown) {
  const Voice voice = {speaker.tongue, speaker.colour && !as_markdown};
  std::vector<Lines> rows = {
      heading_row(voice, {"file", "language", "verdict", "time", "memory", "details"})};
  Lines notes;
  for (const Report& report : reports) {
    rows.push_back(file_row(voice, report));
    for (const std::string& note : notes_of(voice, report))
      notes.push_back(clean(report.file) + ": " + note);
  }
  for (const Report& report : reports) add_gaps(voice, report, notes);
  const auto accepted =
      std::count_if(reports.begin(), reports.end(), std::mem_fn(&Report::is_accepted));
  const std::string tally = voice.say("group.tally", accepted, reports.size());
  return lay_out(rows, "lllrrl", notes,
                 {as_markdown ? tally : tally + " " + voice.say("group.more")}, as_markdown);
}

std::vector<Lines> member_rows(const Voice& voice, const std::vector<Entry>& entries) {
  std::vector<Lines> rows = {heading_row(voice, {"member", "verdict", "file", "details"})};
  for (const auto& [member, attempts] : entries) {
    if (attempts.empty())
      rows.push_back({clean(member), voice.paint(Ink::dim, voice.say("group.absent")), "", ""});
    for (const Report& report : attempts) {
      rows.push_back({&report == attempts.data() ? clean(member) : "", tell_verdict(voice, report),
                      clean(report.file), tell_details(voice, report)});
    }
  }
  return rows;
}

Lines sum_up(const Voice& voice, const std::vector<Entry>& entries) {
  int accepted = 0;
  Lines absent;
  Lines unjudged;
  std::map<std::string_view, Lines> makers;
  for (const auto& [member, attempts] : entries) {
    if (attempts.empty()) absent.push_back(clean(member));
    if (!attempts.empty() && attempts[0].trouble) unjudged.push_back(clean(member));
    accepted += !attempts.empty() && attempts[0].is_accepted() ? 1 : 0;
    for (const Report& report : attempts) {
      for (const NamedMistake& named : named_in(report)) {
        Lines& names = makers[named.mistake->id];
        if (names.empty() || names.back() != clean(member)) names.push_back(clean(member));
      }
    }
  }
  Lines lines = {voice.say("group.members", accepted, entries.size())};
  if (!absent.empty()) lines.push_back(voice.say("group.absent") + ": " + join(absent, ", "));
  if (!unjudged.empty())
    lines.push_back(voice.say("group.not-judged") + ": " + join(unjudged, ", "));
  for (const auto& [id, names] : makers) {
    if (names.size() > 1)
      lines.push_back(voice.say("group.common", voice.say_of("title", id), id, join(names, ", ")));
  }
  for (const Entry& entry : entries) {
    for (const Report& report : entry.attempts) add_gaps(voice, report, lines);
  }
  return lines;
}

std::string show_group(const Voice& speaker, const std::vector<Entry>& entries, bool as_markdown) {
  const Voice voice = {speaker.tongue, speaker.colour && !as_markdown};
  Lines notes;
  for (const auto& [member, attempts] : entries) {
    for (const Report& report : attempts) {
      for (const std::string& note : notes_of(voice, report))
        notes.push_back(clean(attempts.size() > 1 ? report.file : member) + ": " + note);
    }
  }
  return lay_out(member_rows(voice, entries), "llll", notes, sum_up(voice, entries), as_markdown);
}

std::string group_csv(Tongue tongue, const std::vector<Entry>& entries) {
  const Voice voice = {tongue};
  std::vector<Lines> rows = {csv_head(voice)};
  for (const auto& [member, attempts] : entries) {
    if (attempts.empty())
      rows.push_back({clean(member), "", "", voice.say("group.absent"), "", ""});
    for (const Report& report : attempts) {
      rows.push_back({clean(member), clean(report.file), std::string(report.language_title),
                      tell_verdict(voice, report), tell_details(voice, report),
                      join(notes_of(voice, report), " / ")});
    }
  }
  return to_csv(rows);
}

bool is_our_csv(std::string_view bytes) {
  return bytes.starts_with(to_csv({csv_head({Tongue::english})})) ||
         bytes.starts_with(to_csv({csv_head({Tongue::korean})}));
}

std::string group_annotations(Tongue tongue, const std::vector<Entry>& entries,
                              const std::string& folder) {
  const Voice voice = {tongue};
  std::vector<const Report*> reports, lesser;  // Those that fail their member come first.
  for (const Entry& entry : entries) {
    for (const Report& report : entry.attempts) {
      const bool fails_the_member = !report.trouble && !entry.attempts[0].is_accepted();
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
    text +=
        to_annotation(levels[level], folder + report.file, report.cause ? report.cause->line() : 0,
                      tell_verdict(voice, report), compose_report(voice, report).text());
  }
  return text;
}

}  // namespace babyshark
