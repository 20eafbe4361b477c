#include "judge/tested.h"

#include "text/encoding.h"
#include "trace/line_values.h"

namespace babyshark {
namespace {

/// The audit's words for a line speak of the hunt, so they are kept where the edit's do not.
Cause worded(Cause tested, const Report& report, const Trace* trace) {
  using enum Cause::Kind;
  if (const std::optional<Cause>& audited = report.cause;
      audited && audited->line() == tested.line() &&
      (audited->kind == tested.kind ||
       ((is_generic(tested.kind) || tested.kind == nine_left) &&
        tested.kind != misplaced_statement && certainty_of(*audited) == Certainty::suspected &&
        audited->kind != endless_loop && audited->kind != stuck_search))) {
    Cause cause = *audited;
    std::tie(cause.lines, cause.is_tested) = std::tie(tested.lines, tested.is_tested);
    return cause;
  }
  if (trace == nullptr) return tested;
  tested.board = report.board();
  const LineValues seen = values_on_line(*trace, tested.line(), tested.kind == wrong_comparison);
  tested.event = seen.event;
  std::vector<std::string> values;
  for (const auto& [code, value] : seen.values)
    values.push_back("`" + code + "` = " + as_text(value));
  if (!values.empty())
    tested.evidence = {{"evidence.line-values", {as_text(tested.line()), join(values, ", ")}}};
  return tested;
}

/// A line that a complete fix leaves alone need not change.
void settle_names(const Fix& fix, Diagnosis& diagnosis) {
  for (NamedMistake& named : diagnosis.named) {
    const auto same = std::find_if(fix.causes.begin(), fix.causes.end(), [&](const Cause& cause) {
      return named.cause && named.cause->line() == cause.line();
    });
    if (same != fix.causes.end()) {
      named.cause = *same;
    } else if (fix.is_complete) {
      const bool is_only_one = fix.causes.size() == 1 && diagnosis.named.size() == 1;
      named.cause = is_only_one ? std::optional(fix.causes[0]) : std::nullopt;
    }
  }
}

/// Where it was our fixed copy that ran, the patch must not rest on what we changed in that.
bool fits_saved_file(const Fix& fix, const Report& report) {
  const std::vector<std::string> ours = lines_with_ends(report.source);
  const std::vector<std::string> theirs = lines_with_ends(decode_file(report.saved));
  const auto renames = [](const Note& note) { return note.key == "note.name-clash"; };
  const auto fits = [&](const Hunk& hunk) {
    const int end = hunk.first + hunk.removed;
    return end <= std::ssize(theirs) &&
           std::equal(ours.begin() + hunk.first, ours.begin() + end, theirs.begin() + hunk.first);
  };
  return report.fixes.empty() ||
         (std::none_of(report.fixes.begin(), report.fixes.end(), renames) &&
          std::all_of(fix.patch.hunks.begin(), fix.patch.hunks.end(), fits));
}

Cause put_before(Cause first, const std::optional<Cause>& other) {
  if (other && other->line() != first.line()) first.lines.push_back(other->line());
  return first;
}

/// The line of the most promising edit comes second, and others take what room is left.
void add_alternatives(Cause& cause, std::span<const Cause> promising) {
  constexpr std::size_t most_lines = 3;
  std::vector<int>& lines = cause.lines;
  for (const Cause& each : promising) {
    if (std::count(lines.begin(), lines.end(), each.line()) == 0)
      lines.insert(&each == promising.data() ? lines.begin() + 1 : lines.end(), each.line());
  }
  lines.resize(std::min(lines.size(), most_lines));
}

}  // namespace

std::vector<int> suspects_in(const Report& report) {
  std::vector<int> lines = report.cause ? report.cause->lines : std::vector<int>();
  const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
  for (const NamedMistake& named : diagnosis.named) {
    if (named.cause) lines.push_back(named.cause->line());
  }
  if (report.observed && report.observed->line != 0) lines.push_back(report.observed->line);
  if (report.stuck_line != 0) lines.push_back(report.stuck_line);
  return lines;
}

Report with_fix(Report report, FixSearch found, const Trace* trace) {
  if (found.fix && !fits_saved_file(*found.fix, report)) found.fix.reset();
  if (found.fix) {
    for (Cause& cause : found.fix->causes) cause = worded(cause, report, trace);
    report.cause = found.fix->causes[0];
    if (report.diagnosis) settle_names(*found.fix, *report.diagnosis);
    report.fix = std::move(found.fix);
  }
  // Hardly any right program has such a sum, so it is a surer sign than a reading of the run.
  if (const std::optional<Cause> read = report.cause;
      found.straight_line != 0 && report.failure && report.failure->verdict == Verdict::WA &&
      !report.failure->logic_is_right() &&
      (!read ||
       (certainty_of(*read) == Certainty::suspected && read->kind != Cause::Kind::straight_line &&
        read->line() != found.straight_line))) {
    report.cause = put_before({Cause::Kind::straight_line, {found.straight_line}}, read);
  }
  if (report.fix) return report;
  // What is wrong on any board comes before an opinion, and before a crash that it may have caused.
  if (found.slip && report.failure && !report.failure->may_be_slow())
    report.cause = put_before(*found.slip, report.cause);
  if (!report.cause && !found.promising.empty())
    report.cause = worded(found.promising[0], report, trace);
  if (report.cause) add_alternatives(*report.cause, found.promising);
  return report;
}

}  // namespace babyshark
