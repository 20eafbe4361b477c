#include "judge/tested.h"

#include "text/encoding.h"
#include "trace/line_values.h"

namespace babyshark {
namespace {

/// A breach speaks of the hunt, so its words are kept for a line whose edit does not.
Cause worded(Cause tested, const std::optional<Cause>& blamed, const Board& board,
             const Trace* trace) {
  using enum Cause::Kind;
  if (blamed && blamed->line() == tested.line() &&
      (blamed->kind == tested.kind ||
       (is_generic(tested.kind) && tested.kind != misplaced_statement &&
        certainty_of(*blamed) != Certainty::seen && blamed->kind != endless_loop))) {
    Cause cause = *blamed;
    std::tie(cause.lines, cause.is_tested) = std::tie(tested.lines, tested.is_tested);
    return cause;
  }
  if (trace == nullptr) return tested;
  tested.board = board;
  const EventId until =
      blamed && blamed->board == board && blamed->event != 0 ? blamed->event : trace->size();
  const LineValues seen =
      values_on_line(*trace, tested.line(), until, tested.kind == wrong_comparison);
  tested.event = seen.event;
  std::vector<std::string> values;
  for (const auto& [code, value] : seen.values)
    values.push_back("`" + code + "` = " + number_text(value));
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
bool fits_saved_file(const Fix& fix, const BuildResult& built) {
  const std::vector<std::string> ours = lines_with_ends(built.source);
  const std::vector<std::string> theirs = lines_with_ends(decode_file(built.saved));
  const auto renames = [](const Note& note) { return note.key == "note.name-clash"; };
  const auto fits = [&](const Hunk& hunk) {
    const int end = hunk.first + hunk.removed;
    return end <= std::ssize(theirs) &&
           std::equal(ours.begin() + hunk.first, ours.begin() + end, theirs.begin() + hunk.first);
  };
  return built.fixes.empty() || (std::none_of(built.fixes.begin(), built.fixes.end(), renames) &&
                                 std::all_of(fix.patch.hunks.begin(), fix.patch.hunks.end(), fits));
}

/// With those lines as its alternatives, as far as there is room.
Cause merged(Cause first, std::span<const int> lines) {
  for (const int line : lines) first.add_line(line);
  return first;
}

}  // namespace

std::vector<int> suspects_in(const Explanation& explanation) {
  std::vector<int> lines = explanation.cause ? explanation.cause->lines : std::vector<int>();
  // A line that crashes can be guarded, but it is better to mend the test that let it be reached.
  if (lines.size() > 1 && explanation.cause &&
      (explanation.cause->kind == Cause::Kind::crash ||
       explanation.cause->kind == Cause::Kind::memory_fault))
    std::swap(lines[0], lines[1]);
  const Diagnosis diagnosis = explanation.diagnosis.value_or(Diagnosis{});
  for (const NamedMistake& named : diagnosis.named) {
    if (named.cause) lines.push_back(named.cause->line());
  }
  if (explanation.observed && explanation.observed->line != 0)
    lines.push_back(explanation.observed->line);
  return lines;
}

Explanation with_fix(Explanation explanation, const FixSearch& found, const Setting& setting,
                     const JudgedRun& failure, const Trace* trace) {
  std::optional<Cause>& cause = explanation.cause;
  // If it reads no board, an edit only changes its one answer, which some boards have by luck.
  const bool needs_whole_fix = cause && cause->kind == Cause::Kind::ignores_input;
  if (found.fix && fits_saved_file(*found.fix, setting) &&
      (found.fix->is_complete || !needs_whole_fix)) {
    Fix& fix = explanation.fix.emplace(*found.fix);
    for (Cause& each : fix.causes) each = worded(each, cause, failure.board, trace);
    cause = fix.causes[0];
    if (explanation.diagnosis) settle_names(fix, *explanation.diagnosis);
    return explanation;
  }
  // What is wrong on any board comes before an opinion, and before a crash that it may have caused.
  if (found.slip && !failure.may_be_slow())
    cause = merged(*found.slip, cause ? cause->lines : std::vector<int>());

  if (!cause) return explanation;
  // The line of the most promising edit comes second.
  std::vector<int> others(cause->lines.begin() + 1, cause->lines.end());
  for (const int& line : found.promising)
    others.insert(&line == found.promising.data() ? others.begin() : others.end(), line);
  cause->lines.resize(1);
  cause = merged(*cause, others);
  return explanation;
}

}  // namespace babyshark
