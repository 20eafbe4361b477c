#include "view/problem_list.h"

#include "view/cause.h"
#include "view/verdict.h"

namespace babyshark {

std::string problem_list(Locale locale, const Report& report) {
  const Messages messages = {locale, report.cells};
  std::string list;
  std::set<int> told;
  const auto add = [&](int line, std::string_view level, Lines sentences) {
    std::erase(sentences, "");
    // A notebook's own lines are those of its JSON.
    const bool is_in_cell = !report.cells.empty() && line > 0;
    if (is_in_cell) sentences.insert(sentences.begin(), messages.say("group.line", line) + ":");
    if (told.insert(line).second)
      list += clean(report.file) + ":" + as_text(is_in_cell ? 1 : std::max(line, 1)) + ": " +
              as_text(level) + ": " + join(sentences, " ") + "\n";
  };
  const auto explained = [&](const Cause& cause) {
    return tell_cause(messages, cause) + " " +
           messages.say("compare.hint", tell_fix(messages, cause)) + " " +
           tell_certainty(messages, report, cause);
  };
  if (report.trouble) return list;
  if (report.verdict == Verdict::CE) {
    Lines sentences = {messages.say("report.does-not-build"), tell_cause(report.error)};
    for (const Note& note : report.verdict_if_fixed ? report.fixes : report.all_notes())
      sentences.push_back(tell_note(messages, note));
    add(report.error.line, "error", sentences);
  }
  if (report.failure) {
    const Lines sentences = {report.cause       ? explained(*report.cause)
                             : report.has_hints ? messages.say("report.no-cause")
                                                : "",
                             tell_result(messages, report), to_slashed(report.failure->board)};
    add(report.cause ? report.cause->line() : 0, "error", sentences);
    const Fix fix = report.fix.value_or(Fix{});
    for (const Cause& cause : fix.causes) add(cause.line(), "error", {explained(cause)});
    const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
    for (const NamedMistake& named : diagnosis.named) {
      if (named.cause) add(named.cause->line(), "error", {explained(*named.cause)});
    }
  }
  if (report.finding && !report.finding->what.empty())
    add(report.finding->line, "warning",
        {tell_note(messages, {"evidence.sanitizer", {report.finding->what}})});
  if (report.waste)
    add(report.waste->line(), "warning", {tell_evidence(messages, report, *report.waste)});
  return list;
}

}  // namespace babyshark
