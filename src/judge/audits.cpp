#include "judge/audits.h"

#include "judge/shrink.h"

namespace babyshark {
namespace {

/// The simplest that it was seen to fail on. One fault may show more plainly on some than on
/// others.
std::vector<Board> failing_boards(const Trial& trial, bool is_slow) {
  constexpr std::size_t most = 5;
  std::vector<Board> boards;
  for (const JudgedRun& seen : trial.seen()) {
    if (is_slow && seen.was_stopped()) continue;  // Which of those it finishes is chance.
    if (!seen.logic_is_right() && seen.board.size() > 2 && seen.board.size() <= largest_quick_size)
      boards.push_back(seen.board);
  }
  std::stable_sort(boards.begin(), boards.end(), is_simpler);
  std::vector<Board> spread;
  for (std::size_t i = 0; i < most && !boards.empty(); ++i)
    spread.push_back(boards[i * boards.size() / most]);
  return spread;
}

bool follows(const std::vector<SeenMeal>& meals, const Attempt& wrong) {
  using Kind = Difference::Kind;
  const Kind kind = first_difference(wrong.record, meals).kind;
  // Either record of an endless hunt is cut short somewhere.
  const bool is_cut = kind == Kind::stops_early || kind == Kind::goes_on;
  return kind == Kind::none || (is_cut && wrong.outcome.kind == Outcome::Kind::hang);
}

/// Whether the run first leaves the right hunt just where and how the simulation does.
bool diverges_alike(const Audit& run, const Attempt& wrong) {
  const Record right = record_hunt(run.observed->board);
  const std::vector<SeenMeal>& meals = *run.observed->meals;
  const int common = meals_in_common(right, wrong.record);
  if (common != run.observed->right_meals) return false;
  if (common < std::ssize(meals) && common < wrong.record.count())
    return first_difference(wrong.record, meals).meals > common;
  return run.outcome == wrong.outcome && run.outcome != Outcome{.seconds = right.seconds()} &&
         follows(meals, wrong);
}

std::vector<Board> other_failing_boards(const Trial& trial, const Report& report,
                                        const Diagnosis& diagnosis) {
  std::vector<Board> boards;
  for (const NamedMistake& named : diagnosis.named) {
    if (named.mistake->deviation() != nullptr) boards.push_back(named.board);
  }
  for (const Board& board : failing_boards(trial, report.failure && report.failure->may_be_slow()))
    boards.push_back(board);
  return boards;
}

}  // namespace

Audits::Audits(const Trial& trial, Tracer& tracer, const JudgedRun& plain, const Report& report) {
  // A large board would show only the start of a run that is known to be slow.
  const bool is_only_slow =
      report.waste && plain.may_be_slow() && report.diagnosis && report.diagnosis->model.empty();
  if (!is_only_slow) runs_ = tracer.trace(plain);
  if (!runs_.empty() && runs_[0].crash_line == 0 && report.finding) {
    runs_[0].crash_line = report.finding->line;
    runs_[0].crash_message = report.finding->what;
  }
  const std::size_t own_count = runs_.size();
  add(tracer.calibration_runs(), own_count);
  const std::optional<Cause> own = own_count > 0 ? audits_[0].cause : std::nullopt;
  const bool is_explained =
      own && own->kind != Cause::Kind::extra_output && own->kind != Cause::Kind::stuck_search;
  if (!report.diagnosis ||
      (is_explained && report.diagnosis->named.size() <= 1 && report.diagnosis->rivals.empty()))
    return;
  std::vector<Board> boards;
  for (const Board& board : other_failing_boards(trial, report, *report.diagnosis)) {
    if (audit_of(board) == nullptr && std::count(boards.begin(), boards.end(), board) == 0)
      boards.push_back(board);
  }
  if (!boards.empty()) add(tracer.trace(boards), own_count);
}

void Audits::add(std::vector<TracedRun> runs, std::size_t at) {
  for (TracedRun& run : runs) {
    // A run that was killed early may not have declared all the sites.
    if (audit_of(run.board) == nullptr &&
        (runs_.empty() ||
         (run.board != runs_[0].board && run.trace.sites.size() == runs_[0].trace.sites.size())))
      runs_.insert(runs_.begin() + static_cast<std::ptrdiff_t>(at++), std::move(run));
  }
  audits_ = audit(runs_);
}

const Audit* Audits::audit_of(const Board& board) const {
  const auto found = std::find_if(audits_.begin(), audits_.end(),
                                  [&](const Audit& each) { return each.board == board; });
  return found != audits_.end() ? &*found : nullptr;
}

std::optional<Cause> Audits::cause_of_kind(Cause::Kind kind) const {
  for (const Audit& each : audits_) {
    if (each.cause && each.cause->kind == kind) return each.cause;
  }
  return std::nullopt;
}

std::optional<Cause> Audits::cause_of(const Mistake& mistake) const {
  for (const Audit& each : audits_) {
    if (!each.cause || each.cause->kind == Cause::Kind::extra_output || !each.observed ||
        !each.observed->meals)
      continue;
    if (diverges_alike(each, attempt(rules_with({&mistake}), each.observed->board)))
      return each.cause;
  }
  return std::nullopt;
}

std::optional<bool> Audits::agrees_with(const Mistakes& set) const {
  std::optional<bool> agrees;
  for (const Audit& each : audits_) {
    if (!each.observed || !each.observed->meals) continue;
    if (each.observed->is_cut_short && each.outcome.kind != Outcome::Kind::hang) continue;
    agrees = agrees.value_or(true) &&
             follows(*each.observed->meals, attempt(rules_with(set), each.observed->board));
  }
  return agrees;
}

}  // namespace babyshark
