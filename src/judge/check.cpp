#include "judge/check.h"

#include "gen/random.h"
#include "judge/diagnose.h"
#include "judge/naming.h"
#include "judge/search.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// The first fault that the sanitizers find. It never changes the verdict.
std::optional<Finding> sanitize(Trial& trial, const std::vector<Board>& boards) {
  std::vector<Task> tasks;
  tasks.reserve(boards.size());
  for (const Board& board : boards)
    tasks.push_back({to_text(board), {.cpu = 500ms, .memory_mb = 2048, .patience = 1s}});
  Random(1).shuffle(tasks);  // The budget is small, and large boards must come early too.
  std::optional<Finding> finding;
  trial.begin(Stage::sanitizing);
  trial.inspect(tasks, Way::sanitized, [&](std::size_t, Run run) {
    finding = std::move(run.finding);
    return !finding;
  });
  return finding;
}

/// Each named mistake's own board is run alone, which tests the host that the names rest on. It may
/// also be the better counter-example, as a simulation is shrunk further than a program can be.
void try_own_boards(Trial& trial, const Diagnosis& diagnosis, Observation& failure) {
  for (const NamedMistake& named : diagnosis.named) {
    if (named.mistake->symptom() != nullptr ||
        predict(rules_with(diagnosis.model), named.board).outcome.kind == Outcome::Kind::hang)
      continue;
    trial.begin(Stage::confirming);
    const std::optional<Observation> seen = trial.run(named.board, {Trial::Pace::hurried, true});
    if (seen && !seen->was_stopped() && seen->fails_like(failure) &&
        is_simpler(seen->board, failure.board))
      failure = *seen;
  }
}

/// Watching would then run into its cap, and show nothing.
bool is_only_slow(const Report& report) {
  return report.failure && report.failure->may_be_slow() && report.diagnosis &&
         !report.diagnosis->named.empty() && report.diagnosis->model.empty();
}

Report check_one_board(Trial& trial, const Plan& plan, const Board& board, Report report) {
  const Observation seen = run_in_earnest(trial, board);
  report.only_board = board;
  report.boards = 1;
  report.verdict = seen.verdict;
  if (seen.verdict != Verdict::AC) report.failure = seen;
  if (seen.logic_is_right())
    std::tie(report.worst_time, report.worst_memory_kb) =
        std::tie(seen.run.cpu, seen.run.memory_kb);
  report.finding = sanitize(trial, {board});
  if (plan.diagnose) report.observed = Watch(trial, seen, report).observed();
  if (plan.diagnose && !report.observed) report.notes.push_back({"note.not-watched"});
  return report;
}

Report check_with(Trial& trial, const Plan& plan, Report report) {
  if (plan.only_board) return check_one_board(trial, plan, *plan.only_board, report);
  report.failure = find_failure(trial, plan, report);
  if (trial.misled()) return report;
  if (report.failure) {
    Observation& failure = *report.failure;
    const bool only_misspelt = failure.logic_is_right() && !failure.chatty;  // As in 07 for 7.
    if (!trial.contradiction() && plan.diagnose && !only_misspelt)
      try_own_boards(trial, report.diagnosis.emplace(diagnose(trial, failure)), failure);
  }
  if (const auto& differing = trial.contradiction()) {
    report.unstable = true;
    report.diagnosis.reset();
    report.failure = differing->first.verdict != Verdict::AC ? differing->first : differing->second;
  }
  if (report.failure) report.verdict = report.failure->verdict;
  report.finding =
      sanitize(trial, report.failure ? std::vector{report.failure->board} : suite_boards());
  if (report.failure && plan.diagnose && !report.unstable) {
    std::optional<Watch> watch;
    if (plan.watch && !is_only_slow(report))
      report.observed = watch.emplace(trial, *report.failure, report).observed();
    if (report.diagnosis) revise_names(trial, watch ? &*watch : nullptr, report, *report.diagnosis);
  }
  for (const Stage stage : {Stage::stressing, Stage::shrinking}) {
    if (trial.ran_out(stage)) report.out_of_budget.push_back(stage);
  }
  if (report.diagnosis && report.diagnosis->unfinished)
    report.out_of_budget.push_back(Stage::diagnosing);
  return report;
}

void add_notes(Report& report) {
  std::vector<Note>& notes = report.notes;
  for (const Stage stage : report.out_of_budget) {
    if (stage == Stage::stressing) notes.push_back({"note.fewer-boards"});
    if (stage == Stage::shrinking) notes.push_back({"note.not-smallest"});
  }
  if (report.unstable) notes.push_back({"note.unstable"});
  if (report.failure && report.failure->chatty && report.failure->logic_is_right())
    notes.push_back({"note.last-number-right"});
  // What is undefined may cause all the rest, so it comes first.
  if (!report.failure) report.warnings.clear();
  if (const std::optional<Finding>& finding = report.finding) {
    report.warnings.insert(
        report.warnings.begin(),
        Note{report.failure ? "note.sanitizer" : "note.latent-fault",
             {std::to_string(finding->line), finding->what, report.code_on(finding->line)}});
  }
}

}  // namespace

Report check(const Subject& subject, const Plan& plan, const Report& report,
             const Progress& progress) {
  Trial hosted(subject, progress);
  Report result = check_with(hosted, plan, report);
  if (hosted.misled()) {
    Trial alone(subject, progress, false);
    result = check_with(alone, plan, report);
  }
  add_notes(result);
  if (!result.mends.empty()) result.mended = std::exchange(result.verdict, Verdict::CE);
  return result;
}

}  // namespace babyshark
