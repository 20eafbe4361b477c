#include "judge/explain.h"

#include "gen/random.h"
#include "judge/crashes.h"
#include "judge/diagnose.h"
#include "judge/naming.h"
#include "judge/plain_reasons.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// The first fault that the sanitizers find on the run's board, or else on the whole suite. It
/// never changes the verdict.
Pending<std::optional<Finding>> start_sanitizing(const Trial& trial,
                                                 const std::optional<JudgedRun>& seen) {
  const Limits limits = {
      .cpu = seen && seen->hangs() ? 50ms : 500ms, .memory_mb = 2048, .patience = 1s};
  std::vector<Task> tasks;
  for (const Board& board : seen ? std::vector{seen->board} : suite_boards())
    tasks.push_back({to_text(board), limits});
  Random(1).shuffle(tasks);  // The budget is small, and large boards must come early too.
  return trial.beside<std::optional<Finding>>([tasks](Trial& own) {
    std::optional<Finding> finding;
    own.begin(Stage::sanitizing);
    own.run_uncached(tasks, Way::sanitized, [&](std::size_t, Run run) {
      finding = std::move(run.finding);
      return !finding;
    });
    return finding;
  });
}

std::optional<Diagnosis> diagnosis_of(Trial& trial, Tracer& tracer, const Judgement& judgement) {
  const std::optional<JudgedRun>& failure = judgement.failure;
  if (!failure || judgement.only_run || trial.contradiction()) return std::nullopt;
  // As in 07 for 7.
  if (failure->logic_is_right() && !failure->printed_more) return std::nullopt;
  return diagnose(trial, tracer, *failure);
}

/// Runs each named mistake's smallest board in a fresh process, in case state left in a host caused
/// the name. If the program fails there too, that board may be simpler than the one we have.
JudgedRun simplest_failure(Trial& trial, const Diagnosis& diagnosis, JudgedRun failure) {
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
  return failure;
}

/// With what the runs since the verdict have shown.
Judgement settled(Trial& trial, const std::optional<Diagnosis>& diagnosis, Judgement judgement) {
  if (diagnosis && judgement.failure)
    judgement.failure = simplest_failure(trial, *diagnosis, *judgement.failure);
  if (const auto& differing = trial.contradiction()) {
    judgement.unstable = true;
    judgement.failure =
        differing->first.verdict != Verdict::AC ? differing->first : differing->second;
  }
  return judgement;
}

std::optional<Cause> waste_of(Tracer& tracer, const Judgement& judgement,
                              const Diagnosis& diagnosis) {
  if (judgement.only_run) return std::nullopt;
  if (!judgement.failure)
    return judgement.takes_noticeable_time ? tracer.waste(false) : std::nullopt;
  const auto is_slowness = [](const NamedMistake& named) {
    const Symptom* const symptom = named.mistake->symptom();
    return symptom != nullptr && symptom->sign != Symptom::Sign::extra_output;
  };
  const bool is_slow = judgement.failure->may_be_slow() ||
                       std::any_of(diagnosis.named.begin(), diagnosis.named.end(), is_slowness);
  const bool hangs = judgement.failure->was_stopped() && !is_slow;
  return hangs || diagnosis.habit == Habit::crashes ? std::nullopt : tracer.waste(is_slow);
}

/// Of the run, of the boards that tell several named mistakes apart, and of the calibration boards.
std::vector<Reading> readings_of(Tracer& tracer, std::vector<TracedRun> runs,
                                 const Diagnosis& diagnosis,
                                 const std::optional<Finding>& finding) {
  if (!runs.empty() && runs[0].crash_line == 0 && finding)
    std::tie(runs[0].crash_line, runs[0].crash_message) = std::tie(finding->line, finding->what);
  std::vector<Board> boards;
  for (const NamedMistake& named : diagnosis.named) {
    if (named.mistake->deviation() != nullptr &&
        (diagnosis.named.size() > 1 || !diagnosis.rivals.empty()))
      boards.push_back(named.board);
  }
  for (TracedRun& run : tracer.trace(boards)) runs.push_back(std::move(run));
  return read_runs(tracer.with_calibration(std::move(runs)));
}

Explanation explain_run(Tracer& tracer, const Setting& setting, const JudgedRun& seen,
                        const std::optional<Diagnosis>& diagnosis,
                        const std::optional<Finding>& finding, const std::optional<Cause>& waste) {
  // A large board would show only the start of a run that is known to be slow.
  const bool is_only_slow = waste && seen.may_be_slow() && diagnosis && diagnosis->model.empty();
  const std::vector<TracedRun> none;
  const std::vector<TracedRun>& own = is_only_slow ? none : tracer.trace(seen);
  const std::vector<Reading> readings =
      readings_of(tracer, own, diagnosis.value_or(Diagnosis{}), finding);
  const Reading reading = own.empty() ? Reading{seen.board} : readings[0];

  std::optional<Cause> cause = reading.cause;
  if (!cause && seen.may_be_slow() && setting.missing_return == 0) cause = waste;
  const bool is_undefined =
      setting.missing_return != 0 && !reading.observed && !seen.run.succeeded();
  if (seen.verdict != Verdict::AC && (!cause || cause->kind == Cause::Kind::crash || is_undefined))
    cause =
        crash_cause(setting, own.empty() ? seen : with_crash_line(seen, own[0]), finding, cause);
  const bool is_in_doubt = finding || !setting.warnings.empty();
  return {.finding = finding,
          .diagnosis = diagnosis
                           ? std::optional(revised(*diagnosis, readings, cause, waste, is_in_doubt))
                           : std::nullopt,
          .observed = reading.observed,
          .cause = cause,
          .waste = waste};
}

std::vector<Note> remarks_on(const Tracer& tracer, const Plan& plan, const Setting& setting,
                             const Judgement& judgement, const Explanation& explanation) {
  std::vector<Note> remarks;
  if (const std::optional<Note> failure = tracer.failure(); plan.diagnose && failure) {
    remarks.push_back(*failure);
  } else if (plan.diagnose && plan.only_board && !explanation.observed) {
    remarks.push_back({"note.not-traced"});
  }
  if (!judgement.failure) return remarks;
  for (Note& note : possible_reasons(*judgement.failure, setting, explanation.cause))
    remarks.push_back(std::move(note));
  return remarks;
}

Findings look_into(Trial& trial, Tracer& tracer, const Setting& setting, const Judgement& first) {
  Pending<std::optional<Finding>> sanitizing = start_sanitizing(trial, first.shown());
  const std::optional<Diagnosis> diagnosis = diagnosis_of(trial, tracer, first);
  const Judgement judgement = settled(trial, diagnosis, first);
  if (judgement.board() != first.board()) sanitizing = start_sanitizing(trial, judgement.shown());
  trial.begin(Stage::sanitizing);
  const std::optional<Finding> finding = sanitizing.get();
  if (judgement.unstable) return {judgement, {finding}};
  const std::optional<Cause> waste = waste_of(tracer, judgement, diagnosis.value_or(Diagnosis{}));
  const std::optional<JudgedRun>& seen = judgement.shown();
  return {judgement,
          seen ? explain_run(tracer, setting, *seen, diagnosis, finding, waste)
               : Explanation{.finding = finding, .waste = waste, .work = tracer.search_work()}};
}

}  // namespace

Findings explain(Trial& trial, Tracer& tracer, const Plan& plan, const Setting& setting,
                 Judgement judgement) {
  if (const std::optional<PlainReason> reason =
          judgement.failure ? find_plain_reason(trial, *judgement.failure, setting)
                            : std::nullopt) {
    if (plan.diagnose && reason->cause) return {judgement, {.cause = reason->cause}};
    return {judgement, {.remarks = {reason->sentence}}};
  }
  Findings findings = plan.diagnose ? look_into(trial, tracer, setting, judgement)
                                    : Findings{settled(trial, {}, judgement)};
  Explanation& explanation = findings.explanation;
  if (plan.diagnose && plan.wants_timeline)
    explanation.timeline = tracer.timeline(explanation.cause);
  explanation.remarks = remarks_on(tracer, plan, setting, findings.judgement, explanation);
  return findings;
}

Explanation explain_briefly(Tracer& tracer, const Setting& setting, const JudgedRun& brief) {
  Explanation explanation = explain_run(tracer, setting, brief, {}, {},
                                        brief.may_be_slow() ? tracer.waste(true) : std::nullopt);
  for (const TracedRun& run : tracer.trace(brief)) {
    const Trace& trace = run.trace;
    if (trace.capped)
      explanation.stuck_line =
          trace.line(trace.too_deep_call != 0 ? trace.too_deep_call : trace.longest_open_loop());
  }
  return explanation;
}

}  // namespace babyshark
