#include "view/verdict.h"

#include "os/signal_name.h"
#include "view/errors.h"
#include "view/story.h"
#include "view/text.h"

namespace babyshark {
namespace {

std::string tell_run(const Messages& messages, const JudgedRun& seen, const Limits& limits) {
  const Run& run = seen.run;
  switch (seen.verdict) {
    case Verdict::TLE:
      return messages.say(run.end == Usage::End::asleep ? "got.asleep" : "got.too-slow",
                          tell_time(messages, limits.cpu));
    case Verdict::MLE: return messages.say("got.too-much-memory", limits.memory_mb);
    case Verdict::OLE:
      if (run.end == Usage::End::too_much_disk)
        return messages.say("got.too-much-disk", most_disk_mb);
      return messages.say("got.too-much-output", limits.output_mb);
    case Verdict::RE:
      if (run.end == Usage::End::too_many_processes) return messages.say("got.too-many-processes");
      if (run.end == Usage::End::exited) return messages.say("got.exit", run.code);
      return messages.say("got.signal", signal_name(run.code));
    default:
      if (run.out.find_first_not_of(" \t\r\n") == std::string::npos)
        return messages.say("got.nothing");
      if (seen.outcome.kind == Outcome::Kind::no_number) return messages.say("got.no-number");
      if (seen.logic_is_right() && !seen.printed_more) return messages.say("got.misspelt");
      return messages.say(seen.printed_more ? "got.extra-output" : "got.number",
                          seen.outcome.seconds);
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> names = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return names[static_cast<int>(verdict)];
}

StyledText tell_verdict(const Messages& messages, Verdict verdict) {
  return styled(
      verdict == Verdict::AC ? Style::green : Style::red,
      messages.say_of("verdict", name_of(verdict)) + " (" + std::string(name_of(verdict)) + ")");
}

StyledText tell_verdict(const Messages& messages, const Report& report) {
  if (report.awaits_limit) return styled(Style::yellow, messages.say("report.no-verdict-yet"));
  if (report.is_accepted() && report.only_run)
    return styled(Style::cyan, messages.say("report.one-board"));
  return report.trouble ? styled(Style::yellow, messages.say("group.not-judged"))
                        : tell_verdict(messages, report.verdict);
}

std::string tell_result(const Messages& messages, const Report& report) {
  if (!report.failure && report.only_run)
    return messages.say("report.right-on-one", report.only_run->board.size(),
                        report.only_run->expected);
  if (!report.failure)
    return messages.say(report.worst_memory_kb > 0 ? "report.accepted" : "report.accepted-in-time",
                        report.boards, tell_time(messages, report.worst_time),
                        tell_memory(report.worst_memory_kb));
  const JudgedRun& seen = *report.failure;
  if (report.awaits_limit)
    return messages.say("report.waiting", seen.board.size(), seen.expected,
                        tell_time(messages, report.limits.cpu));
  return messages.say("report.failure", seen.board.size(), seen.expected,
                      tell_run(messages, seen, report.limits));
}

std::string tell_board(const Board& board) {
  const std::string size = as_text(board.size());
  return board.size() <= largest_spelt_size ? to_slashed(board) : size + "×" + size;
}

std::string tell_got(const Messages& messages, const JudgedRun& run) {
  return run.was_stopped()      ? tell_verdict(messages, run.verdict).plain()
         : run.logic_is_right() ? messages.say("watch.other-output")
                                : tell_outcome(messages, run.outcome);
}

std::string tell_gaps(const Messages& messages, const Confinement& confinement) {
  if (!confinement.is_partial()) return "";
  Lines gaps;
  for (const std::string_view gap : gaps_in(confinement))
    gaps.push_back(messages.say_of("gap", gap));
  return messages.say("report.partial-sandbox", join(gaps, ", "));
}

std::vector<std::string_view> gaps_in(const Confinement& confinement) {
  std::vector<std::string_view> gaps;
  if (!confinement.writes) gaps.emplace_back("writes");
  if (!confinement.reads) gaps.emplace_back("reads");
  if (!confinement.network) gaps.emplace_back("network");
  return gaps;
}

std::string tell_cause(const CompileError& error) { return cut(clean(error.cause), 1000).plain(); }

std::string tell_note(const Messages& messages, const Note& note) {
  Lines values;
  for (const std::string& value : note.values) values.push_back(cut(clean(value), 400).plain());
  if (note.error_number != 0) values.push_back(describe_errno(messages, note.error_number));
  return messages.fill(note.key, values);
}

std::string tell_time(const Messages& messages, Seconds time) {
  const auto milliseconds =
      std::max<std::int64_t>(1, std::chrono::round<std::chrono::milliseconds>(time).count());
  return milliseconds % 1000 == 0 ? messages.say("unit.seconds", milliseconds / 1000)
                                  : as_text(milliseconds) + " ms";
}

std::string tell_memory(std::int64_t kilobytes) {
  return as_text((kilobytes + 1023) / 1024) + " MB";
}

}  // namespace babyshark
