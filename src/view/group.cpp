#include "view/group.h"

#include "view/grids.h"
#include "view/report.h"
#include "view/story.h"

namespace babyshark {
namespace {

std::string tell_briefly(const Voice& voice, const Report& report) {
  if (report.trouble) return tell_note(voice, *report.trouble);
  const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
  Lines parts;
  if (report.failure) {
    const Observation& seen = *report.failure;
    const std::string size = as_text(seen.board.size());
    parts.push_back(voice.say("group.failure",
                              seen.board.size() <= 5 ? to_slashed(seen.board) : size + "x" + size,
                              seen.expected, tell_outcome(voice, seen.outcome)));
  }
  for (const NamedMistake& named : diagnosis.named)
    parts.push_back(std::string(named.mistake->id) + (named.likely ? "?" : ""));
  if (report.observed && report.observed->line > 0)
    parts.push_back(voice.say("group.line", report.observed->line));
  if (!report.all_notes().empty())
    parts.push_back(voice.say("group.notes", report.all_notes().size()));
  return join(parts, "; ");
}

std::vector<Lines> make_rows(const Voice& voice, const std::vector<Report>& reports) {
  std::vector<Lines> rows = {
      heading_row(voice, {"file", "language", "verdict", "time", "memory", "details"})};
  for (const Report& report : reports) {
    const bool accepted = !report.trouble && report.verdict == Verdict::AC;
    rows.push_back({clean(report.file), std::string(report.language_title),
                    report.trouble ? voice.paint(Ink::yellow, voice.say("group.not-judged"))
                                   : tell_verdict(voice, report.verdict),
                    accepted ? tell_time(voice, report.worst_time) : "",
                    accepted ? tell_memory(report.worst_memory_kb) : "",
                    tell_briefly(voice, report)});
  }
  return rows;
}

std::string tally(const Voice& voice, const std::vector<Report>& reports) {
  const auto accepted = std::count_if(reports.begin(), reports.end(), [](const Report& r) {
    return !r.trouble && r.verdict == Verdict::AC;
  });
  return voice.say("group.tally", accepted, reports.size());
}

/// Text that stays text: no emphasis, link, tag, mention or new cell.
std::string escape_markdown(std::string_view text) {
  const auto in_word = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool marks = std::string_view("\\`*[]|~$#").find(c) != std::string_view::npos ||
                       (c == '_' && !(in_word(i - 1) && in_word(i + 1)));
    const bool links = (c == ':' && text.substr(i).starts_with("://")) ||
                       (c == '.' && text.substr(0, i).ends_with("www"));
    if (marks || links) escaped += '\\';
    escaped += c == '<'   ? "&lt;"
               : c == '>' ? "&gt;"
               : c == '&' ? "&amp;"
               : c == '@' ? "&#64;"
                          : std::string(1, c);
  }
  return escaped;
}

}  // namespace

std::string show_table(const Voice& voice, const std::vector<Report>& reports) {
  return to_block(table(make_rows(voice, reports), "lllrrl")) + "\n" + tally(voice, reports) + " " +
         voice.say("group.more") + "\n";
}

std::string show_markdown(const Voice& voice, const std::vector<Report>& reports) {
  Lines lines;
  for (Lines& row : make_rows({voice.tongue}, reports)) {
    for (std::string& cell : row) cell = escape_markdown(cell);
    lines.push_back("| " + join(row, " | ") + " |");
  }
  lines.insert(lines.begin() + 1, "|---|---|---|--:|--:|---|");
  return to_block(lines) + "\n" + tally(voice, reports) + "\n";
}

}  // namespace babyshark
