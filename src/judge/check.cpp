#include "judge/check.h"

#include "gen/random.h"
#include "judge/audits.h"
#include "judge/diagnose.h"
#include "judge/find_failure.h"
#include "judge/hunts.h"
#include "judge/naming.h"
#include "judge/plain_reasons.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// The first fault that the sanitizers find. It never changes the verdict.
std::optional<Finding> sanitize(Trial& trial, const std::vector<Board>& boards, bool is_endless) {
  const Limits limits = {.cpu = is_endless ? 50ms : 500ms, .memory_mb = 2048, .patience = 1s};
  std::vector<Task> tasks;
  tasks.reserve(boards.size());
  for (const Board& board : boards) tasks.push_back({to_text(board), limits});
  Random(1).shuffle(tasks);  // The budget is small, and large boards must come early too.
  std::optional<Finding> finding;
  trial.begin(Stage::sanitizing);
  trial.run_uncached(tasks, Way::sanitized, [&](std::size_t, Run run) {
    finding = std::move(run.finding);
    return !finding;
  });
  return finding;
}

/// Of the failure, or else of the whole suite.
Pending<std::optional<Finding>> start_sanitizing(const Trial& trial,
                                                 const std::optional<JudgedRun>& failure) {
  return trial.beside<std::optional<Finding>>([failure](Trial& own) {
    return failure ? sanitize(own, {failure->board}, failure->endless.has_value())
                   : sanitize(own, suite_boards(), false);
  });
}

/// Runs each named mistake's smallest board in a fresh process, in case state left in a host caused
/// the name. If the program fails there too, that board may be simpler than the one we have.
void try_own_boards(Trial& trial, const Diagnosis& diagnosis, JudgedRun& failure) {
  for (const NamedMistake& named : diagnosis.named) {
    if (named.mistake->symptom() != nullptr ||
        predict(rules_with(diagnosis.model), named.board).outcome.kind == Outcome::Kind::hang)
      continue;
    trial.begin(Stage::confirming);
    const std::optional<JudgedRun> seen =
        trial.run(named.board, {.pace = Trial::Pace::brief, .alone = true});
    if (seen && !seen->was_stopped() && seen->fails_like(failure) &&
        is_simpler(seen->board, failure.board))
      failure = *seen;
  }
}

/// What the runs themselves say, where no trace does.
std::optional<Cause> untraced_cause(const JudgedRun& seen, const Report& report) {
  if (const std::optional<Finding>& fault = report.finding; fault && report.failure)
    return Cause{Cause::Kind::memory_fault, {fault->line}, {{"evidence.sanitizer", {fault->what}}}};
  if (seen.verdict != Verdict::RE || !seen.run.finding) return std::nullopt;
  Cause cause = {Cause::Kind::crash, {seen.run.finding->line}};
  if (const std::string error = error_message(seen.run); !error.empty())
    cause.evidence = {{"evidence.error", {error}}};
  return cause;
}

bool is_named_slow(const NamedMistake& named) {
  const Symptom* const symptom = named.mistake->symptom();
  return symptom != nullptr && symptom->sign != Symptom::Sign::extra_output;
}

/// Traces the run, and adds what it did, and why if it failed.
void add_cause(Trial& trial, Tracer& tracer, const Plan& plan, const JudgedRun& seen,
               Report& report) {
  const std::vector<NamedMistake> named = report.diagnosis.value_or(Diagnosis{}).named;
  const bool is_slow = seen.may_be_slow() || std::any_of(named.begin(), named.end(), is_named_slow);
  const bool always_crashes = report.diagnosis && report.diagnosis->habit == Habit::crashes;
  const bool hangs = seen.endless && !is_slow;
  if (!report.only_run && !always_crashes && !hangs) report.waste = tracer.waste(is_slow);
  const Audits audits(trial, tracer, seen, report);
  const Audit* const own = audits.audit_of(seen.board);
  if (own != nullptr) report.observed = own->observed;
  report.cause = !report.only_run ? audits.cause() : own != nullptr ? own->cause : std::nullopt;

  // Our instrumented copy adds the missing return, so only the compiler's warning can show this.
  const bool has_own_cause = own != nullptr && own->observed && own->cause;
  if (report.missing_return != 0 && !seen.run.succeeded() && !has_own_cause)
    report.cause = Cause{Cause::Kind::missing_return, {report.missing_return}};
  if (!report.cause && seen.may_be_slow()) report.cause = report.waste;
  if (!report.cause) report.cause = untraced_cause(seen, report);
  if (report.diagnosis) revise_names(audits, report, *report.diagnosis);
  if (!plan.wants_timeline) return;
  report.timeline = audits.timeline(
      report.cause ? report.cause->board.value_or(seen.board) : seen.board, report.cause);
}

/// False if the failure has no plain reason, and so must be looked into.
bool add_plain_reason(Trial& trial, const Plan& plan, Report& report) {
  if (!report.failure) return false;
  const std::optional<PlainReason> reason = find_plain_reason(trial, *report.failure, report);
  if (!reason) return false;
  report.verdict = report.failure->verdict;
  if (plan.diagnose) report.cause = reason->cause;
  if (!report.cause) report.notes.push_back(reason->sentence);
  return true;
}

void add_possible_reasons(Report& report) {
  if (!report.failure) return;
  for (Note& note : possible_reasons(*report.failure, report))
    report.notes.push_back(std::move(note));
}

Report check_one_board(Trial& trial, Tracer& tracer, const Plan& plan, const Board& board,
                       Report report) {
  const JudgedRun seen = judge_one_board(trial, tracer, board);
  report.only_run = seen;
  report.boards = 1;
  report.verdict = seen.verdict;
  if (seen.verdict != Verdict::AC) report.failure = seen;
  if (seen.logic_is_right())
    std::tie(report.worst_time, report.worst_memory_kb) =
        std::tie(seen.run.cpu, seen.run.memory_kb);
  if (add_plain_reason(trial, plan, report)) return report;
  report.finding = sanitize(trial, {board}, seen.endless.has_value());
  if (plan.diagnose) add_cause(trial, tracer, plan, seen, report);
  if (plan.diagnose && !report.observed) report.notes.push_back({"note.not-traced"});
  add_possible_reasons(report);
  return report;
}

/// A program that builds only with our fixes has a compile error, whatever the fixed copy does.
Report with_own_verdict(Report report) {
  if (!report.fixes.empty()) report.verdict_if_fixed = std::exchange(report.verdict, Verdict::CE);
  return report;
}

/// The limit is short, so that a hang is told at once. On a large board, being stopped says
/// nothing.
void recheck(Trial trial, const std::vector<Board>& boards, const Listener& listener) {
  for (const Board& board : boards) {
    const std::optional<JudgedRun> seen = trial.run(
        board, {.pace = Trial::Pace::screening, .alone = true, .limit = trial.limits().cpu / 32});
    if (seen && !seen->may_be_slow()) listener.rechecked(*seen);
  }
}

Report check_with(Trial& trial, const Plan& plan, Report report, const Listener& listener) {
  Tracer tracer(trial, report.missing_return);
  if (plan.only_board) return check_one_board(trial, tracer, plan, *plan.only_board, report);
  const TestResult found = find_failure(trial, tracer, plan);
  std::tie(report.failure, report.boards, report.worst_time, report.worst_memory_kb) =
      std::tie(found.failure, found.boards, found.worst_time, found.worst_memory_kb);
  if (trial.host_disagreed() || add_plain_reason(trial, plan, report)) return report;
  report.verdict = report.failure ? report.failure->verdict : Verdict::AC;
  listener.judged(with_own_verdict(report));
  auto sanitizing = start_sanitizing(trial, report.failure);
  if (report.failure) {
    JudgedRun& failure = *report.failure;
    const bool only_misspelt =
        failure.logic_is_right() && !failure.printed_more;  // As in 07 for 7.
    if (!trial.contradiction() && plan.diagnose && !only_misspelt)
      try_own_boards(trial, report.diagnosis.emplace(diagnose(trial, tracer, failure)), failure);
  }
  if (const auto& differing = trial.contradiction()) {
    report.unstable = true;
    report.diagnosis.reset();
    report.failure = differing->first.verdict != Verdict::AC ? differing->first : differing->second;
  }
  if (report.failure) report.verdict = report.failure->verdict;
  if (report.failure && (!found.failure || report.failure->board != found.failure->board))
    sanitizing = start_sanitizing(trial, report.failure);
  trial.begin(Stage::sanitizing);
  report.finding = sanitizing.get();
  if (plan.diagnose && report.failure && !report.unstable)
    add_cause(trial, tracer, plan, *report.failure, report);
  if (plan.diagnose && !report.failure && found.takes_noticeable_time)
    report.waste = tracer.waste(false);
  if (plan.diagnose && plan.wants_timeline && !report.timeline)
    report.timeline = tracer.timeline(report.cause);
  for (const Stage stage : {Stage::stressing, Stage::shrinking}) {
    if (trial.ran_out(stage)) report.out_of_budget.push_back(stage);
  }
  if (report.diagnosis && report.diagnosis->unfinished)
    report.out_of_budget.push_back(Stage::diagnosing);
  add_possible_reasons(report);
  return report;
}

void add_notes(Report& report) {
  std::vector<Note>& notes = report.notes;
  for (const Stage stage : report.out_of_budget) {
    if (stage == Stage::stressing) notes.push_back({"note.fewer-boards"});
    if (stage == Stage::shrinking) notes.push_back({"note.not-smallest"});
  }
  if (report.unstable) notes.push_back({"note.unstable"});
  if (report.failure && report.failure->printed_more && report.failure->logic_is_right())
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
             const Listener& listener) {
  if (!subject.run) {
    Report unbuilt = report;
    unbuilt.verdict = Verdict::CE;
    if (const std::optional<Note> reason = find_plain_reason(report))
      unbuilt.notes.push_back(*reason);
    return unbuilt;
  }
  Trial hosted(subject, listener.progress);
  recheck(hosted, plan.earlier_failures, listener);
  Report result = check_with(hosted, plan, report, listener);
  if (hosted.host_disagreed()) {
    Trial alone(subject, listener.progress, false);
    result = check_with(alone, plan, report, listener);
  }
  add_notes(result);
  add_hunts(result);
  return with_own_verdict(result);
}

}  // namespace babyshark
