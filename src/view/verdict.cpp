#include "view/verdict.h"

#include "babyshark/solve.h"
#include "os/signal_name.h"
#include "view/errors.h"
#include "view/text.h"

namespace babyshark {
namespace {

std::string tell_run(const Voice& voice, const Observation& seen, const Limits& limits) {
  const Run& run = seen.run;
  switch (seen.verdict) {
    case Verdict::TLE:
      if (seen.endless) return tell_note(voice, *seen.endless);
      return voice.say(run.end == Usage::End::asleep ? "got.asleep" : "got.too-slow",
                       tell_time(voice, limits.cpu));
    case Verdict::MLE: return voice.say("got.too-much-memory", limits.memory_mb);
    case Verdict::OLE: return voice.say("got.too-much-output", limits.output_mb);
    case Verdict::RE:
      if (run.end == Usage::End::too_many_processes) return voice.say("got.too-many-processes");
      if (run.end == Usage::End::exited) return voice.say("got.exit", run.code);
      return voice.say("got.signal", signal_name(run.code));
    default:
      if (run.out.find_first_not_of(" \t\r\n") == std::string::npos)
        return voice.say("got.nothing");
      if (seen.outcome.kind == Outcome::Kind::no_number) return voice.say("got.no-number");
      if (seen.logic_is_right() && !seen.chatty) return voice.say("got.misspelt");
      return voice.say(seen.chatty ? "got.chatter" : "got.number", seen.outcome.seconds);
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> names = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return names[static_cast<int>(verdict)];
}

std::string tell_verdict(const Voice& voice, Verdict verdict) {
  return voice.paint(
      verdict == Verdict::AC ? Ink::green : Ink::red,
      voice.say_of("verdict", name_of(verdict)) + " (" + std::string(name_of(verdict)) + ")");
}

std::string tell_verdict(const Voice& voice, const Report& report) {
  return report.trouble ? voice.paint(Ink::yellow, voice.say("group.not-judged"))
                        : tell_verdict(voice, report.verdict);
}

std::string tell_result(const Voice& voice, const Report& report) {
  if (!report.failure && report.only_run)
    return voice.say("report.right-on-one", report.only_run->board.size(),
                     report.only_run->expected);
  if (!report.failure)
    return voice.say(report.worst_memory_kb > 0 ? "report.accepted" : "report.accepted-in-time",
                     report.boards, tell_time(voice, report.worst_time),
                     tell_memory(report.worst_memory_kb));
  const Observation& seen = *report.failure;
  return voice.say("report.failure", seen.board.size(), seen.expected,
                   tell_run(voice, seen, report.limits));
}

std::string tell_gaps(const Voice& voice, const Confinement& confinement) {
  if (!confinement.is_partial()) return "";
  Lines gaps;
  for (const std::string_view gap : gaps_in(confinement)) gaps.push_back(voice.say_of("gap", gap));
  return voice.say("report.partial-sandbox", join(gaps, ", "));
}

std::vector<std::string_view> gaps_in(const Confinement& confinement) {
  std::vector<std::string_view> gaps;
  if (!confinement.writes) gaps.emplace_back("writes");
  if (!confinement.reads) gaps.emplace_back("reads");
  if (!confinement.network) gaps.emplace_back("network");
  return gaps;
}

std::string tell_note(const Voice& voice, const Note& note) {
  Lines values;
  for (const std::string& value : note.values) values.push_back(cut(clean(value), 400));
  if (note.error_number != 0) values.push_back(describe_errno(voice, note.error_number));
  return voice.fill(note.key, values);
}

std::string tell_time(const Voice& voice, Seconds time) {
  const auto milliseconds =
      std::max<std::int64_t>(1, std::chrono::round<std::chrono::milliseconds>(time).count());
  return milliseconds % 1000 == 0 ? voice.say("unit.seconds", milliseconds / 1000)
                                  : as_text(milliseconds) + " ms";
}

std::string tell_memory(std::int64_t kilobytes) {
  return as_text((kilobytes + 1023) / 1024) + " MB";
}

}  // namespace babyshark
