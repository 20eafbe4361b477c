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
#include "judge/tested.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// The first fault that the sanitizers find. It never changes the verdict.
std::optional<Finding> sanitize(Trial& trial, const std::vector<Board>& boards, bool hangs) {
  const Limits limits = {.cpu = hangs ? 50ms : 500ms, .memory_mb = 2048, .patience = 1s};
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
    return failure ? sanitize(own, {failure->board}, failure->hangs())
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
  const bool hangs = seen.was_stopped() && !is_slow;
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
  if (plan.diagnose) report.cause = reason->cause;
  if (!report.cause) report.notes.push_back(reason->sentence);
  return true;
}

void add_possible_reasons(Report& report) {
  if (!report.failure) return;
  for (Note& note : possible_reasons(*report.failure, report))
    report.notes.push_back(std::move(note));
}

void add_notes(Report& report) {
  std::vector<Note>& notes = report.notes;
  for (const Stage stage : report.out_of_budget) {
    if (stage == Stage::stressing)
      notes.push_back({"note.fewer-boards", {as_text(report.boards_left_out)}});
    if (stage == Stage::shrinking) notes.push_back({"note.not-smallest"});
  }
  if (report.unstable) notes.push_back({"note.unstable"});
  if (report.failure && report.failure->printed_more && report.failure->logic_is_right())
    notes.push_back({"note.last-number-right"});
  // What is undefined may cause all the rest, so it comes first.
  if (!report.failure || !report.has_hints) report.warnings.clear();
  if (const std::optional<Finding>& finding = report.finding) {
    report.warnings.insert(
        report.warnings.begin(),
        Note{report.failure ? "note.sanitizer" : "note.latent-fault",
             {std::to_string(finding->line), finding->what, report.code_on(finding->line)}});
  }
}

Report finished(Report report) {
  add_notes(report);
  add_hunts(report);
  // A program that builds only with our fixes has a compile error, whatever the fixed copy does.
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

/// Adds what can be said of the one board that was asked for.
void explain_one_board(Trial& trial, Tracer& tracer, const Plan& plan, const JudgedRun& seen,
                       Report& report) {
  if (!plan.diagnose) return;
  report.finding = sanitize(trial, {seen.board}, seen.hangs());
  add_cause(trial, tracer, plan, seen, report);
  if (!report.observed && !tracer.failure()) report.notes.push_back({"note.not-traced"});
}

/// Adds why it fails, or what is amiss in a program that passes.
void explain_all_boards(Trial& trial, Tracer& tracer, const Plan& plan, bool counts_work,
                        Report& report) {
  std::optional<Pending<std::optional<Finding>>> sanitizing;
  if (plan.diagnose) sanitizing = start_sanitizing(trial, report.failure);
  const std::optional<Board> sanitized_board = report.board();
  if (report.failure) {
    JudgedRun& failure = *report.failure;
    // As in 07 for 7.
    const bool only_misspelt = failure.logic_is_right() && !failure.printed_more;
    if (!trial.contradiction() && plan.diagnose && !only_misspelt)
      try_own_boards(trial, report.diagnosis.emplace(diagnose(trial, tracer, failure)), failure);
  }
  if (const auto& differing = trial.contradiction()) {
    report.unstable = true;
    report.diagnosis.reset();
    report.failure = differing->first.verdict != Verdict::AC ? differing->first : differing->second;
  }
  if (!sanitizing) return;
  if (report.board() != sanitized_board) sanitizing = start_sanitizing(trial, report.failure);
  trial.begin(Stage::sanitizing);
  report.finding = sanitizing->get();
  if (report.failure && !report.unstable) add_cause(trial, tracer, plan, *report.failure, report);
  if (!report.failure && counts_work) report.waste = tracer.waste(false);
  if (plan.wants_timeline && !report.timeline) report.timeline = tracer.timeline(report.cause);
}

Report with_result(Report report, const Plan& plan, const TestResult& found) {
  if (plan.only_board) report.only_run = found.only_run;
  if (!report.unstable) report.failure = found.failure;
  report.verdict = report.failure ? report.failure->verdict : Verdict::AC;
  report.boards = found.boards;
  report.boards_left_out = found.failure ? 0 : found.left_out;
  if (report.boards_left_out > 0) report.out_of_budget.push_back(Stage::stressing);
  report.worst_time = found.worst_time;
  report.worst_memory_kb = found.worst_memory_kb;
  return report;
}

/// All that follows the verdict. It does not change that, unless the program proves unstable.
Report explained(Trial& trial, Tracer& tracer, const Plan& plan, bool counts_work, Report report) {
  if (add_plain_reason(trial, plan, report)) return report;
  if (report.only_run) {
    explain_one_board(trial, tracer, plan, *report.only_run, report);
  } else {
    explain_all_boards(trial, tracer, plan, counts_work, report);
  }
  if (report.failure) report.verdict = report.failure->verdict;
  if (const std::optional<Note> failure = plan.diagnose ? tracer.failure() : std::nullopt)
    report.notes.push_back(*failure);
  add_possible_reasons(report);
  return report;
}

/// The board at once, and then the line. Only that board is traced for it.
void tell_while_waiting(Trial& trial, Tracer& tracer, const Plan& plan, const JudgedRun& brief,
                        Report report, const Listener& listener) {
  report.awaits_limit = true;
  listener.waiting(report);
  if (!plan.diagnose) return;
  const std::vector<TracedRun>& own = tracer.trace(brief);
  report.stuck_line = own.empty() ? 0 : line_stuck_on(own[0].trace);
  add_cause(trial, tracer, {}, brief, report);
  if (report.cause || report.stuck_line != 0) listener.waiting(report);
}

/// With one board asked for there is no search, as that would run the program on others.
bool wants_fix(const Trial& trial, const Plan& plan, const Report& report) {
  return report.failure && !report.unstable && plan.diagnose && !plan.only_board &&
         trial.subject().rebuilder.spelling != nullptr;
}

/// The report's, and a few more that it was seen to fail on.
std::vector<JudgedRun> known_failures(const Trial& trial,
                                      const std::optional<JudgedRun>& reported) {
  constexpr std::size_t most = 16;
  std::vector<JudgedRun> others, failures;
  if (reported) failures.push_back(*reported);
  for (const JudgedRun& seen : trial.seen()) {
    if (!seen.logic_is_right() && !seen.was_stopped() && seen.board.size() <= largest_quick_size)
      others.push_back(seen);
  }
  // Most come from the simple end, where faults show one at a time.
  std::stable_sort(others.begin(), others.end(), [](const JudgedRun& a, const JudgedRun& b) {
    return is_simpler(a.board, b.board);
  });
  for (std::size_t i = 0; i < most && !others.empty(); ++i)
    failures.push_back(others[i * i * others.size() / (most * most)]);
  return failures;
}

/// The search, as work that needs nothing more of the trial.
std::function<FixSearch(const Fixer&)> fix_search(const Trial& trial, const Plan& plan,
                                                  const Report& report, const Progress& progress) {
  Plan verdict_only = {.own_boards = plan.own_boards, .seed = plan.seed, .diagnose = false};
  if (const std::optional<Board> board = report.board()) verdict_only.own_boards.push_back(*board);
  const CheckInFull check_in_full = [verdict_only, progress](const Subject& patched) {
    const Report result =
        check(patched, verdict_only, {},
              {[&](Stage, std::int64_t runs) { progress(Stage::rechecking, runs); }});
    return Recheck{result.boards, result.failure};
  };
  return [=, failures = known_failures(trial, report.failure),
          suspects = suspects_in(report)](const Fixer& fixer) {
    return fixer.search(failures, suspects, check_in_full, progress);
  };
}

Report fixed(Tracer& tracer, const Plan& plan, Report report, const FixSearch& found) {
  if (!report.failure) return report;
  const std::vector<TracedRun> none;
  const std::vector<TracedRun>& own =
      report.failure->may_be_slow() || (!found.fix && found.promising.empty())
          ? none
          : tracer.trace(*report.failure);
  const int line = report.blamed_line();
  report = with_fix(report, found, own.empty() ? nullptr : &own[0].trace);
  if (plan.wants_timeline && report.blamed_line() != line && !own.empty())
    report.timeline = tracer.timeline(report.cause);
  return report;
}

Report check_with(Trial& trial, const Plan& plan, const Report& built, const Listener& listener) {
  Tracer tracer(trial, built.tracing);
  std::optional<Report> early;  // Both are made while the limit is waited out.
  std::optional<Pending<FixSearch>> fixing;
  const auto explain_early = [&](const JudgedRun& brief) {
    const Report report = with_result(built, plan, {.failure = brief, .only_run = brief});
    tell_while_waiting(trial, tracer, plan, brief, report, listener);
    early = explained(trial, tracer, plan, false, report);
    if (!wants_fix(trial, plan, *early)) return;
    // Its builds are started by that work, so that they are abandoned with it.
    fixing.emplace(trial.subject().start,
                   [search = fix_search(trial, plan, *early, [](Stage, std::int64_t) {}),
                    subject = trial.subject(),
                    source = built.source] { return search(Fixer(subject, source)); });
  };
  const auto take_back = [&] {
    early.reset();
    fixing.reset();
    listener.ended_after_all();
  };
  const TestResult found = find_failure(trial, tracer, plan, {explain_early, take_back});
  if (trial.host_disagreed()) return built;
  Report report = with_result(early.value_or(built), plan, found);
  listener.judged(finished(report));
  if (!early) {
    std::optional<Fixer> fixer;
    if (wants_fix(trial, plan, report)) fixer.emplace(trial.subject(), report.source);
    report = explained(trial, tracer, plan, found.takes_noticeable_time, report);
    if (fixer && wants_fix(trial, plan, report))
      fixing.emplace(start_later, [search = fix_search(trial, plan, report, listener.progress),
                                   ready = *fixer] { return search(ready); });
  }
  if (fixing) {
    listener.explained(finished(report));
    trial.begin(Stage::repairing);
    report = fixed(tracer, plan, report, fixing->get());
  }
  if (report.failure && trial.ran_out(Stage::shrinking))
    report.out_of_budget.push_back(Stage::shrinking);
  if (report.diagnosis && report.diagnosis->unfinished)
    report.out_of_budget.push_back(Stage::diagnosing);
  return report;
}

}  // namespace

Report check(const Subject& subject, const Plan& plan, Report report, const Listener& listener) {
  report.has_hints = plan.diagnose;
  if (!subject.run) {
    report.verdict = Verdict::CE;
    if (const std::optional<Note> reason = find_plain_reason(report))
      report.notes.push_back(*reason);
    return report;
  }
  Trial hosted(subject, listener.progress);
  recheck(hosted, plan.earlier_failures, listener);
  Report result = check_with(hosted, plan, report, listener);
  if (hosted.host_disagreed()) {
    Trial alone(subject, listener.progress, false);
    result = check_with(alone, plan, report, listener);
  }
  return finished(result);
}

}  // namespace babyshark
