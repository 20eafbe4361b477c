#include "view/against.h"

#include "view/cause.h"
#include "view/verdict.h"

namespace babyshark {
namespace {

/// `lead` is the key of the sentence that tells of it.
void add_failure_after(Document& out, const Messages& messages, std::string_view lead,
                       const JudgedRun& run, int indent) {
  const std::string board = tell_board(run.board);
  const std::string failure =
      run.verdict == Verdict::TLE
          ? messages.say("against.runs", board, run.expected, tell_time(messages, run.run.cost()))
          : messages.say("against.fails", board, run.expected, tell_got(messages, run));
  out.prose(messages.say(lead, failure), indent);
  if (run.board.size() > largest_spelt_size) out.figure(lines_of(to_text(run.board)), indent);
}

}  // namespace

std::string tell_against(const Messages& messages, const Against& against) {
  const std::string file = clean(against.file);
  if (against.verdict != Verdict::AC)
    return messages.say("against.wrong", file, tell_verdict(messages, against.verdict).plain());
  const std::size_t needed = against.needed.size();
  return messages.say("against.accepted", file) + " " +
         (needed == 0 ? messages.say(against.why_not)
                      : messages.say(needed == 1 ? "against.one-needed" : "against.needed",
                                     against.changes, needed));
}

void add_against(Document& out, const Messages& messages, const Report& report) {
  if (!report.against) return;
  const Against& against = *report.against;
  out.gap();
  out.prose(styled(Style::bold, tell_against(messages, against)));
  if (against.failure) add_failure_after(out, messages, "against.other", *against.failure, 0);
  for (const auto& [line, failure] : against.needed) {
    out.figure({quote_line(report, line)});
    if (failure) add_failure_after(out, messages, "against.without", *failure, 8);
    if (!failure) out.prose(messages.say("against.does-not-build"), 8);
  }
}

}  // namespace babyshark
