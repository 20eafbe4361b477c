#include "view/question.h"

#include "view/cause.h"
#include "view/observed.h"
#include "view/report.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

StyledLines numbered_source(const Report& report) {
  StyledLines lines;
  for (const std::string& line :
       split_lines(replaced(replaced(report.source, "\r", ""), "\t", "    "))) {
    const std::string label = line_label(report.cells, static_cast<int>(lines.size()) + 1);
    lines.push_back(pad_left(label, 5) + " | " + clean(line));
  }
  return lines;
}

}  // namespace

bool calls_for_question(const Report& report) {
  return !report.trouble && !report.is_accepted() && !report.source.empty();
}

std::string as_question(const Messages& messages, const Report& report) {
  // It is to be posted, and the folders may have the learner's name in them.
  Report shown = report;
  shown.file.erase(0, shown.file.find_last_of("/\\") + 1);
  if (shown.against) shown.against->file.erase(0, shown.against->file.find_last_of("/\\") + 1);

  Document problem, code, ending;
  problem.prose(messages.say("question.opening", report.language_title,
                             tell_verdict(messages, report).plain()));
  problem.prose(replaced(messages.say("page.rules"), "\n", " ") + " " +
                messages.say("question.input"));
  code.figure(numbered_source(report));
  if (report.cause && report.observed && !report.observed->remarks.empty())
    ending.prose(messages.say("question.first-wrong-step") + " " +
                 join(tell_observed(messages.about(report.cells), *report.observed), " "));
  const auto heading = [&](std::string_view key) { return "## " + messages.say(key) + "\n\n"; };
  return problem.markdown() + heading("question.code") + code.markdown() +
         heading("question.report") + compose_report(messages, shown).markdown() +
         ending.markdown() + heading("question.title") + messages.say("question.request") + "\n";
}

}  // namespace babyshark
