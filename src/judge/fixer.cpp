#include "judge/fixer.h"

#include "repair/patch.h"

namespace babyshark {
namespace {

using repair::Edit;
using repair::Edits;
using repair::Result;

/// Those on the first suspect's line come first, as a line is surest where the trace and a test
/// agree. Then come the likely ones, and of those, the ones on or near a line that is suspected.
Edits aimed(Edits edits, const std::vector<int>& suspects) {
  const auto rank = [&](const Edit* edit) {
    int distance = 3;
    for (const int line : suspects) {
      const int lines = std::abs(line - edit->line);
      distance = std::min(distance, lines == 0 ? 0 : lines <= 3 ? 1 : 3);
    }
    return std::pair(suspects.empty() || edit->line != suspects[0],
                     2 * static_cast<int>(edit->odds) + distance);
  };
  std::stable_sort(edits.begin(), edits.end(),
                   [&](const Edit* a, const Edit* b) { return rank(a) < rank(b); });
  return edits;
}

std::vector<Result> results_with(SchemaRuns& runs, const Edits& edits) {
  return runs.run(repair::on_every_board(edits, runs.boards().size()));
}

/// Whether the real build is accepted on each board. It is not run where the schema did not end.
std::vector<bool> passes(const Subject& subject, const std::vector<Board>& boards,
                         const std::vector<Result>& in_schema) {
  std::vector<Board> ending;
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < in_schema.size(); ++i) {
    if (in_schema[i] == Result::endless) continue;
    ending.push_back(boards[i]);
    indexes.push_back(i);
  }
  Trial trial(subject, [](Stage, std::int64_t) {});
  trial.begin(Stage::confirming);
  std::vector<bool> passed(in_schema.size());
  std::size_t next = 0;
  trial.run(ending, {Trial::Pace::screening}, [&](const JudgedRun& seen) {
    passed[indexes[next++]] = seen.verdict == Verdict::AC;
    return false;
  });
  return passed;
}

/// The fix with its counts. Empty unless more boards are passed, and among them all that were
/// before.
std::optional<Fix> if_better(Fix fix, const Subject& original, const Subject& patched,
                             SchemaRuns& runs, const Edits& edits, bool hangs) {
  if (!patched.run) return std::nullopt;
  const std::vector<Result> unedited = results_with(runs, {}), edited = results_with(runs, edits);
  if (runs.is_out_of_time()) return std::nullopt;
  const std::vector<bool> before = passes(original, runs.boards(), unedited),
                          after = passes(patched, runs.boards(), edited);
  for (std::size_t i = 0; i < before.size(); ++i) {
    // A program that is not known to hang might have passed a board on which its ticks ran out.
    if (unedited[i] == Result::endless && !hangs) continue;
    if (before[i] && !after[i]) return std::nullopt;
    ++fix.boards;
    fix.passed_before += before[i] ? 1 : 0;
    fix.passed += after[i] ? 1 : 0;
  }
  return fix.passed > fix.passed_before ? std::optional(fix) : std::nullopt;
}

std::vector<Cause> causes_of(const repair::Code& code, const Edits& edits,
                             const std::vector<int>& suspects) {
  std::vector<Cause> causes;
  for (const Edit* const edit : edits) {
    Cause& cause =
        causes.emplace_back(Cause{.kind = edit->kind, .lines = {edit->line}, .is_tested = true});
    for (const repair::Change& change : edit->changes) {
      if (change.kind == edit->changes[0].kind && change.span.size() > 0 &&
          edit->kind != Cause::Kind::first_fish)
        cause.add_line(code[change.span.first].line);
    }
  }
  const auto rank = [&](const Cause& cause) {
    return std::pair(cause.kind == Cause::Kind::extra_output,
                     suspects.empty() || cause.line() != suspects[0]);
  };
  std::stable_sort(causes.begin(), causes.end(),
                   [&](const Cause& a, const Cause& b) { return rank(a) < rank(b); });
  return causes;
}

}  // namespace

Fixer::Fixer(const Subject& subject, const std::string& source)
    : subject_(subject), built_(subject.start, [rebuilder = subject.rebuilder, source] {
        return std::make_shared<const BuiltSchema>(rebuilder, source);
      }) {}

FixSearch Fixer::search(const std::vector<JudgedRun>& failures, const std::vector<int>& suspects,
                        const CheckInFull& check_in_full, const Progress& progress) const {
  progress(Stage::repairing, 0);
  const BuiltSchema& built = *built_.get();
  FixSearch result;
  if (!built.run || !built.schema) return result;
  SchemaRuns runs(built, subject_.limits.memory_mb, failures, progress);
  repair::SearchTerms terms = {
      .edits = aimed(built.schema->edits(), suspects),
      .budget = most_repair_runs,
      .run = [&](std::span<const repair::Attempt> attempts) { return runs.run(attempts); },
      .clash = [&](const Edit& a, const Edit& b) { return built.schema->clash(a, b); }};
  const auto fix_of = [&](const Edits& edits) {
    return Fix{repair::make_patch(built.code, edits), causes_of(built.code, edits, suspects)};
  };

  repair::Found found;
  for (int checks = 1; checks <= most_full_checks; ++checks) {
    terms.costs = runs.costs();
    found = repair::search(terms);
    if (found.passing_all.empty()) break;
    Fix fix = fix_of(found.passing_all);
    const Subject patched = patched_with(fix);
    if (!patched.run) return result;
    const Recheck recheck = check_in_full(patched);
    if (!recheck.failure) {
      std::tie(fix.is_complete, fix.boards) = std::pair(true, recheck.boards);
      return {fix};
    }
    if (recheck.failure->may_be_slow()) break;
    // The boards were too few to tell this edit from a right one, or another fault is left.
    runs.add_first(recheck.failure->board);
    terms.budget = std::max(terms.budget - found.spent, most_repair_runs / 4);
  }

  if (found.slip != nullptr) result.slip = {found.slip->kind, {found.slip->line}};
  for (const Edit* const edit : found.promising) result.promising.push_back(edit->line);
  const auto is_logic = [](const Edit* edit) { return edit->kind != Cause::Kind::extra_output; };
  if (std::any_of(found.convincing.begin(), found.convincing.end(), is_logic)) {
    const Fix fix = fix_of(found.convincing);
    result.fix = if_better(fix, subject_, patched_with(fix), runs, found.convincing,
                           failures[0].was_stopped());
  }
  return result;
}

Subject Fixer::patched_with(const Fix& fix) const {
  Subject patched = subject_;
  patched.run = subject_.rebuilder.build_patched(fix.patch.result).run;
  return patched;
}

}  // namespace babyshark
