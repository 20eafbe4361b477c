#include "judge/fixer.h"

#include "core/record.h"
#include "repair/ladder.h"
#include "repair/patch.h"
#include "repair/proposals.h"
#include "repair/schema.h"
#include "repair/search.h"
#include "repair/suspects.h"

namespace babyshark {

using repair::Edit;
using repair::Edits;

struct Fixer::Copy {
  Copy(const Rebuilder& rebuilder, std::string text)
      : source(std::move(text)), code(source, *rebuilder.spelling) {
    if (!code.is_understood() || code.size() > most_edited_tokens) return;
    edits = repair::propose_edits(code);
    Edits wanted;
    for (std::size_t i = 0; i < std::min(edits.size(), most_proposed_edits); ++i)
      wanted.push_back(&edits[i]);
    // An interpreter is quick to check syntax, but names only its first error.
    const int most_builds = most_schema_builds * (code.spelling.syntax == Syntax::c ? 1 : 4);
    for (int builds = 0; builds < most_builds && !run && !wanted.empty(); ++builds) {
      const Built built = rebuilder.build_schema(schema.emplace(code, wanted).text());
      run = built.run;
      wanted = schema->edits_clear_of(built.error_lines);
      if (wanted == schema->edits()) break;
    }
  }

  std::string source;
  repair::Code code;
  std::vector<Edit> edits;
  std::optional<repair::Schema> schema;
  RunTasks run;  // Empty if the schema could not be built.
};

namespace {

using repair::Result;

struct TestBoard {
  Board board;
  std::string text = to_text(board);
  /// The cells that a plain solution looks at: each once for each search.
  int work = static_cast<int>(board.cells().size()) * (record_hunt(board).count() + 1);
};

/// The ladder, after the boards that the program is known to fail on.
std::vector<TestBoard> test_boards(const std::vector<JudgedRun>& failures) {
  std::vector<TestBoard> boards;
  const auto add = [&](const Board& board) {
    if (std::none_of(boards.begin(), boards.end(),
                     [&](const TestBoard& each) { return each.board == board; }))
      boards.push_back({board});
  };
  for (const JudgedRun& failure : failures) {
    if (!failure.may_be_slow() || failure.board.size() <= largest_hang_size) add(failure.board);
  }
  for (const Board& board : repair::ladder()) add(board);
  if (failures[0].was_stopped()) {
    for (const Board& board : repair::open_boards()) add(board);
  }
  return boards;
}

Result result_of(const JudgedRun& seen) {
  if (seen.verdict == Verdict::AC) return Result::right;
  if (seen.logic_is_right()) return Result::right_among_more;
  if (seen.was_stopped() || seen.run.code == out_of_ticks_status) return Result::endless;
  if (seen.verdict == Verdict::RE) return Result::crash;
  return seen.printed_more || seen.outcome.kind != Outcome::Kind::answer ? Result::not_one_number
                                                                         : Result::wrong;
}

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

/// Whether the real build is accepted on each board. Where the schema did not end, it is not run.
std::vector<bool> passes(const Subject& subject, const std::vector<TestBoard>& boards,
                         const std::vector<Result>& in_schema) {
  std::vector<Board> ending;
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < in_schema.size(); ++i) {
    if (in_schema[i] == Result::endless) continue;
    ending.push_back(boards[i].board);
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

/// Counts the boards that are passed. False unless they are more, and include all that were before.
bool count_progress(const std::vector<bool>& before, const std::vector<bool>& after, Fix& fix) {
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    if (before[i] && !after[i]) return false;
    ++fix.boards;
    fix.passed_before += before[i] ? 1 : 0;
    fix.passed += after[i] ? 1 : 0;
  }
  return fix.passed > fix.passed_before;
}

std::vector<Cause> causes_of(const repair::Code& code, const Edits& edits,
                             const std::vector<int>& suspects) {
  std::vector<Cause> causes;
  for (const Edit* const edit : edits) {
    std::vector<int>& lines =
        causes.emplace_back(Cause{.kind = edit->kind, .lines = {edit->line}, .is_tested = true})
            .lines;
    for (const repair::Change& change : edit->changes) {
      const int line = code[change.span.first].line;
      if (change.kind == edit->changes[0].kind && change.span.size() > 0 &&
          edit->kind != Cause::Kind::first_fish && lines.size() < 3 &&
          std::count(lines.begin(), lines.end(), line) == 0)
        lines.push_back(line);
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
    : subject_(subject), copy_(subject.start, [rebuilder = subject.rebuilder, source] {
        return std::make_shared<const Copy>(rebuilder, source);
      }) {}

FixSearch Fixer::search(const std::vector<JudgedRun>& failures, const std::vector<int>& suspects,
                        const CheckInFull& check_in_full, const Progress& progress) const {
  progress(Stage::repairing, 0);
  const Copy& copy = *copy_.get();
  if (!copy.run || !copy.schema) return {};
  const repair::Schema& schema = *copy.schema;
  std::vector<TestBoard> boards = test_boards(failures);
  std::int64_t runs = 0;
  Seconds time_taken{};
  int slowness = 1;
  const auto run = [&](std::span<const repair::Attempt> attempts) {
    const Limits limits = {Seconds(1), subject_.limits.memory_mb, 1, Seconds(1)};
    std::vector<Task> tasks;
    for (const auto& [edits, index] : attempts) {
      const int ticks = slowness * copy.code.spelling.ticks_per_cell * (boards[index].work + 20);
      tasks.push_back({.input = boards[index].text,
                       .limits = limits,
                       .switches = schema.switches(edits, ticks)});
    }
    std::vector<Result> results(tasks.size(), Result::endless);
    if (time_taken > longest_repair) return results;
    copy.run(tasks, Way::hosted, [&](std::size_t i, Run made) {
      time_taken += made.cost();
      results[i] = result_of(judge_run(boards[attempts[i].board].board, std::move(made)));
      progress(Stage::repairing, ++runs);
      return time_taken <= longest_repair;
    });
    return results;
  };
  // A run that is known to end must get the ticks for it, and as many again for a longer hunt.
  const repair::Attempt as_it_is = {{}, 0};
  while (!failures[0].was_stopped() && slowness < 64 && run({&as_it_is, 1})[0] == Result::endless)
    slowness *= 4;
  slowness *= 2;
  repair::SearchTerms terms = {aimed(schema.edits(), suspects),
                               {},
                               most_repair_runs,
                               run,
                               [&](const Edit& a, const Edit& b) { return schema.clash(a, b); }};

  const auto results_with = [&](const Edits& edits) {
    std::vector<repair::Attempt> attempts(boards.size(), {edits});
    for (int i = 0; i < std::ssize(attempts); ++i) attempts[i].board = i;
    return run(attempts);
  };
  FixSearch result = {.straight_line = repair::straight_line_in(copy.code)};
  repair::Found found;
  for (int checks = 1; checks <= most_full_checks; ++checks) {
    terms.costs.clear();
    for (const TestBoard& each : boards)
      terms.costs.push_back(1 + slowness / 2 * each.work / work_of_one_run);
    found = repair::search(terms);
    if (found.passing_all.empty()) break;
    Fix fix = {repair::make_patch(copy.code, found.passing_all),
               causes_of(copy.code, found.passing_all, suspects)};
    const Subject patched = patched_with(fix);
    if (!patched.run) return result;
    const Recheck recheck = check_in_full(patched);
    if (!recheck.failure) {
      std::tie(fix.is_complete, fix.boards) = std::pair(true, recheck.boards);
      return {fix};
    }
    if (recheck.failure->may_be_slow()) break;
    // The boards were too few to tell this edit from a right one, or another fault is left.
    boards.insert(boards.begin(), {recheck.failure->board});
    terms.budget = std::max(terms.budget - found.spent, most_repair_runs / 4);
  }

  if (found.promising != nullptr)
    result.promising = {found.promising->kind, {found.promising->line}};
  const auto is_logic = [](const Edit* edit) { return edit->kind != Cause::Kind::extra_output; };
  if (std::none_of(found.convincing.begin(), found.convincing.end(), is_logic)) return result;
  Fix fix = {repair::make_patch(copy.code, found.convincing),
             causes_of(copy.code, found.convincing, suspects)};
  const Subject patched = patched_with(fix);
  if (!patched.run) return result;
  // A program that is not known to hang might have passed a board on which its ticks ran out.
  const std::vector<Result> first = results_with({});
  for (std::size_t i = boards.size(); i-- > 0 && !failures[0].was_stopped();) {
    if (first[i] == Result::endless) boards.erase(boards.begin() + static_cast<std::ptrdiff_t>(i));
  }
  const std::vector<Result> before = results_with({}), after = results_with(found.convincing);
  if (time_taken <= longest_repair &&
      count_progress(passes(subject_, boards, before), passes(patched, boards, after), fix))
    result.fix = fix;
  return result;
}

Subject Fixer::patched_with(const Fix& fix) const {
  Subject patched = subject_;
  patched.run = subject_.rebuilder.build_patched(fix.patch.result).run;
  return patched;
}

}  // namespace babyshark
