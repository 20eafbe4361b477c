#include "judge/crashes.h"

namespace babyshark {
namespace {

std::string_view meaning_of(const std::string& error, const Run& run,
                            std::span<const KnownError> known) {
  const auto found = std::find_if(known.begin(), known.end(), [&](const KnownError& each) {
    return has(error, each.words) && has(run.err, each.context);
  });
  return found != known.end() ? found->meaning : "";
}

}  // namespace

JudgedRun with_crash_line(JudgedRun seen, const TracedRun& traced) {
  const Trace& trace = traced.trace;
  const EventId last = trace.size() - 1;
  const EventId call = trace.is(last, SiteKind::call_start) ? last : trace[last].scope;
  if (!seen.run.finding && seen.run.end == Usage::End::signalled && traced.is_faithful &&
      !trace.capped && trace.is(call, SiteKind::call_start))
    seen.run.finding = {trace.line(call)};
  return seen;
}

std::optional<Cause> crash_cause(const BuildResult& built, const JudgedRun& seen,
                                 const std::optional<Finding>& finding,
                                 const std::optional<Cause>& traced) {
  using enum Cause::Kind;
  // Our other copies add the missing return, so only the compiler's warning can show this.
  if (built.missing_return != 0 && !seen.run.succeeded())
    return Cause{missing_return, {built.missing_return}};
  const bool is_undefined = finding && !finding->what.empty();
  const std::string error = is_undefined ? finding->what : error_message(seen.run);
  Cause cause = {.kind = is_undefined ? memory_fault : crash,
                 .hint = meaning_of(error, seen.run, built.known_errors)};
  if (finding) {
    cause.add_line(finding->line);
  } else if (seen.verdict == Verdict::RE && seen.run.finding) {
    cause.add_line(seen.run.finding->line);
  } else if (seen.run.end == Usage::End::exited && seen.run.code != 0 && error.empty()) {
    cause.kind = exit_status;
  } else {
    return std::nullopt;
  }
  if (!error.empty())
    cause.evidence = {{is_undefined ? "evidence.sanitizer" : "evidence.error", {error}}};
  for (const int line : traced ? traced->lines : std::vector<int>()) cause.add_line(line);
  return cause.lines.empty() ? std::nullopt : std::optional(cause);
}

}  // namespace babyshark
