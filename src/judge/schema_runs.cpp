#include "judge/schema_runs.h"

#include "core/record.h"
#include "repair/ladder.h"
#include "repair/proposals.h"

namespace babyshark {
namespace {

using repair::Result;

/// The cells that a plain solution looks at: each once for each search.
int work_on(const Board& board) {
  return static_cast<int>(board.cells().size()) * (record_hunt(board).count() + 1);
}

Result result_of(const JudgedRun& seen) {
  if (seen.verdict == Verdict::AC) return Result::right;
  if (seen.logic_is_right()) return Result::right_among_more;
  if (seen.was_stopped() || seen.run.code == out_of_ticks_status) return Result::endless;
  if (seen.verdict == Verdict::RE) return Result::crash;
  return seen.printed_more || seen.outcome.kind != Outcome::Kind::answer ? Result::not_one_number
                                                                         : Result::wrong;
}

}  // namespace

BuiltSchema::BuiltSchema(const Rebuilder& rebuilder, std::string text)
    : source(std::move(text)), code(source, *rebuilder.spelling) {
  if (!code.is_understood() || code.size() > most_edited_tokens) return;
  edits = repair::propose_edits(code);
  repair::Edits wanted;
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

SchemaRuns::SchemaRuns(const BuiltSchema& built, int memory_mb,
                       const std::vector<JudgedRun>& failures, Progress progress)
    : built_(built), limits_{Seconds(1), memory_mb, 1, Seconds(1)}, progress_(std::move(progress)) {
  const auto add = [&](const Board& board) {
    if (std::count(boards_.begin(), boards_.end(), board) == 0) boards_.push_back(board);
  };
  for (const JudgedRun& failure : failures) {
    if (!failure.may_be_slow() || failure.board.size() <= largest_hang_size) add(failure.board);
  }
  for (const Board& board : repair::ladder()) add(board);
  const bool was_stopped = failures[0].was_stopped();
  for (const Board& board : was_stopped ? repair::open_boards() : std::vector<Board>()) add(board);

  // A run that is known to end must get the ticks for it, and as many again for a longer hunt.
  const repair::Attempt as_it_is = {{}, 0};
  while (!was_stopped && slowness_ < 64 && run({&as_it_is, 1})[0] == Result::endless)
    slowness_ *= 4;
  slowness_ *= 2;
}

std::vector<int> SchemaRuns::costs() const {
  std::vector<int> costs;
  for (const Board& board : boards_)
    costs.push_back(1 + slowness_ / 2 * work_on(board) / work_of_one_run);
  return costs;
}

std::vector<Result> SchemaRuns::run(std::span<const repair::Attempt> attempts) {
  std::vector<Result> results(attempts.size(), Result::endless);
  if (is_out_of_time() || !built_.schema) return results;
  std::vector<Task> tasks;
  std::vector<int> work(boards_.size());  // Most attempts are on the same few boards.
  for (const auto& [edits, index] : attempts) {
    if (work[index] == 0) work[index] = work_on(boards_[index]);
    const int ticks = slowness_ * built_.code.spelling.ticks_per_cell * (work[index] + 20);
    tasks.push_back({.input = to_text(boards_[index]),
                     .limits = limits_,
                     .switches = built_.schema->switches(edits, ticks)});
  }
  built_.run(tasks, Way::hosted, [&](std::size_t i, Run made) {
    time_taken_ += made.cost();
    results[i] = result_of(judge_run(boards_[attempts[i].board], std::move(made)));
    progress_(Stage::repairing, ++runs_);
    return !is_out_of_time();
  });
  return results;
}

}  // namespace babyshark
