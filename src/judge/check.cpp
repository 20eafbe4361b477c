#include "judge/check.h"

#include "judge/against.h"
#include "judge/explain.h"
#include "judge/find_failure.h"
#include "judge/plain_reasons.h"
#include "judge/shrink.h"
#include "judge/tested.h"

namespace babyshark {
namespace {

/// The limit is short, so that a hang is told at once. On a large board, being stopped says
/// nothing.
void recheck(Trial trial, const std::vector<Board>& boards, const Listener& listener) {
  for (const Board& board : boards) {
    const std::optional<JudgedRun> seen = trial.run(
        board, {.pace = Trial::Pace::screening, .alone = true, .limit = trial.limits().cpu / 32});
    if (seen && !seen->may_be_slow()) listener.rechecked(*seen);
  }
}

/// With one board asked for there is no search, as that would run the program on others. Nor is
/// there for a program that sleeps, as each run would have to be waited out.
bool wants_fix(const Trial& trial, const Plan& plan, const Judgement& judgement) {
  return judgement.failure && !judgement.unstable && plan.diagnose && !plan.only_board &&
         judgement.failure->run.end != Usage::End::asleep &&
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

/// For a changed program: the verdict alone, with the board that the learner's fails on.
CheckInFull full_check(const Plan& plan, const Judgement& judgement, const Progress& progress) {
  Plan verdict_only = {.own_boards = plan.own_boards, .seed = plan.seed, .diagnose = false};
  if (const std::optional<Board> board = judgement.board())
    verdict_only.own_boards.push_back(*board);
  return [verdict_only, progress](const Subject& patched) {
    const Report result =
        check(patched, verdict_only, {},
              {[&](Stage, std::int64_t runs) { progress(Stage::rechecking, runs); }});
    return Recheck{result.boards, result.failure};
  };
}

/// The search, as work that needs nothing more of the trial.
std::function<FixSearch(const Fixer&)> fix_search(const Trial& trial, const Plan& plan,
                                                  const Findings& findings,
                                                  const Progress& progress) {
  const CheckInFull check_in_full = full_check(plan, findings.judgement, progress);
  return [=, failures = known_failures(trial, findings.judgement.failure),
          suspects = suspects_in(findings.explanation)](const Fixer& fixer) {
    return fixer.search(failures, suspects, check_in_full, progress);
  };
}

Explanation with_search(Tracer& tracer, const Plan& plan, const Setting& setting,
                        const Findings& findings, const FixSearch& found) {
  const auto& [judgement, before] = findings;
  if (!judgement.failure) return before;
  const JudgedRun& failure = *judgement.failure;
  const std::vector<TracedRun> none;
  const std::vector<TracedRun>& own =
      failure.may_be_slow() || (!found.fix && !found.slip) ? none : tracer.trace(failure);
  Explanation after =
      with_fix(before, found, setting, failure, own.empty() ? nullptr : &own[0].trace);
  if (plan.wants_timeline && after.cause &&
      (!before.cause || before.cause->line() != after.cause->line() ||
       before.cause->event != after.cause->event) &&
      !own.empty())
    after.timeline = tracer.timeline(after.cause);
  return after;
}

/// The stages: a verdict, why, and a fix. It means nothing if a host proves unsound.
Report check_with(Trial& trial, const Plan& plan, const Setting& setting,
                  const Listener& listener) {
  const auto report = [&](const Judgement& judgement, const Explanation& explanation) {
    return report_of(setting, judgement, explanation, plan.diagnose);
  };
  Tracer tracer(trial, setting.tracing);
  // While a limit is waited out, the later stages go ahead on a brief run.
  std::optional<Findings> early;
  std::optional<Pending<FixSearch>> fixing;
  const auto go_ahead = [&](const JudgedRun& brief) {
    const Judgement so_far = {.failure = brief,
                              .only_run = plan.only_board ? std::optional(brief) : std::nullopt,
                              .awaits_limit = true};
    listener.waiting(report(so_far, {}));
    const Explanation line = plan.diagnose && brief.run.end != Usage::End::asleep
                                 ? explain_briefly(tracer, setting, brief)
                                 : Explanation{};
    if (line.cause || line.stuck_line != 0) listener.waiting(report(so_far, line));
    early = explain(trial, tracer, plan, setting, so_far);
    if (!wants_fix(trial, plan, early->judgement)) return;
    // Its builds are started by that work, so that they are abandoned with it.
    fixing.emplace(trial.subject().start,
                   [search = fix_search(trial, plan, *early, [](Stage, std::int64_t) {}),
                    subject = trial.subject(),
                    source = setting.source] { return search(Fixer(subject, source)); });
  };
  const auto take_back = [&] {
    early.reset();
    fixing.reset();
    listener.ended_after_all();
  };

  const Judgement judgement = find_failure(trial, tracer, plan, {go_ahead, take_back});
  if (trial.host_disagreed()) return {};
  listener.judged(report(judgement, early ? early->explanation : Explanation{}));

  std::optional<Fixer> fixer;  // It builds beside the next stage.
  if (!early && wants_fix(trial, plan, judgement)) fixer.emplace(trial.subject(), setting.source);
  const Findings findings = early && !early->judgement.unstable
                                ? Findings{judgement, early->explanation}
                                : explain(trial, tracer, plan, setting, judgement);
  if (trial.host_disagreed()) return {};
  Report explained = report(findings.judgement, findings.explanation);
  if (!wants_fix(trial, plan, findings.judgement)) return explained;
  listener.explained(explained);

  trial.begin(Stage::repairing);
  const FixSearch found = fixing  ? fixing->get()
                          : fixer ? fix_search(trial, plan, findings, listener.progress)(*fixer)
                                  : FixSearch{};
  return report(findings.judgement, with_search(tracer, plan, setting, findings, found));
}

Report check_own(const Subject& subject, const Plan& plan, const Setting& setting,
                 const Listener& listener) {
  if (!subject.run) {
    Report report = {setting};
    std::tie(report.verdict, report.has_hints) = std::pair(Verdict::CE, plan.diagnose);
    if (const std::optional<Note> reason = find_plain_reason(setting))
      report.notes.push_back(*reason);
    return report;
  }
  Trial hosted(subject, listener.progress);
  recheck(hosted, plan.earlier_failures, listener);
  Report report = check_with(hosted, plan, setting, listener);
  if (!hosted.host_disagreed()) return report;
  Trial alone(subject, listener.progress, false);
  return check_with(alone, plan, setting, listener);
}

}  // namespace

Report check(const Subject& subject, const Plan& plan, const Setting& setting,
             const Listener& listener) {
  Report report = check_own(subject, plan, setting, listener);
  if (!plan.other) return report;
  listener.explained(report);
  return with_other_version(report, *plan.other, subject,
                            full_check(plan, report, listener.progress), listener.progress);
}

}  // namespace babyshark
