#include "judge/trial.h"

#include <cmath>

#include "text/encoding.h"

namespace babyshark {
namespace {

/// Thousands of runs are remembered, so each keeps little of its output.
void clip(Run& run) {
  constexpr std::size_t kept = 700;
  for (std::string* const text : {&run.out, &run.err}) {
    if (text->size() > 3 * kept) *text = without_middle(*text, kept);
  }
}

bool is_search_for_failure(Stage stage) {
  return stage == Stage::testing || stage == Stage::stressing;
}

}  // namespace

using namespace std::chrono_literals;

void Trial::begin(Stage stage) {
  stage_ = stage;
  progress_(stage, account().runs);
}

bool Trial::exhausted() const {
  const Budget& budget = budget_of(stage_);
  const Seconds start =
      std::min(budgeted_start_cost(), dearest_start) / (hosting_ && has_host_ ? 4 : 1);
  const Seconds allowed =
      std::max(Seconds(budget.seconds), budget.limits * limits().cpu) + budget.starts * start;
  const Account& own = accounts_[static_cast<int>(stage_)];
  Seconds spent = own.spent;
  // One run of these may take a whole limit, so there must be room for another like the dearest.
  if (is_search_for_failure(stage_)) spent += own.dearest;
  if (stage_ == Stage::stressing) spent += accounts_[static_cast<int>(Stage::testing)].spent;
  return spent >= allowed || (host_disagreed_ && stage_ != Stage::confirming);
}

void Trial::charge(Stage stage, Seconds cost) {
  Account& charged = accounts_[static_cast<int>(stage)];
  charged.spent += cost;
  charged.dearest = std::max(charged.dearest, cost);
}

Seconds Trial::budgeted_start_cost() const {
  // The measured cost is rounded to the language's usual one times a power of 8.
  const double power =
      std::trunc(std::log(std::max<Seconds>(start_cost(), 100us) / usual_start_) / std::log(8.0));
  return usual_start_ * std::pow(8.0, power);
}

Seconds Trial::budgeted_cpu(const Limits& given) const {
  const int starts = hosting_ && has_host_ ? 1 : 3;
  return given.cpu < limits().cpu ? given.cpu + starts * (budgeted_start_cost() - start_cost())
                                  : given.cpu;
}

bool Trial::starts_at_once() const { return budgeted_start_cost() < 10ms; }

bool Trial::runs_are_cheap() const { return (hosting_ && has_host_) || starts_at_once(); }

/// What was measured varies, so a quick run and a stopped one each have a fixed price.
Seconds Trial::charge_for(const Run& run, const Limits& given) const {
  const Seconds start = budgeted_start_cost();
  const bool was_stopped = run.end != Usage::End::exited && run.end != Usage::End::signalled;
  // These run other builds, under limits of their own.
  if (stage_ == Stage::sanitizing || stage_ == Stage::tracing) return run.cost();
  if (was_stopped) return budgeted_cpu(given);
  // Over thousands of runs, a fixed price could be wrong by minutes.
  if (is_search_for_failure(stage_)) return run.cost() + run.host_start;
  const Seconds quick = run.hosted ? 10ms : 4 * std::max(start, start_cost()) + 20ms;
  if (run.cost() > quick) return run.cost();
  const bool is_free =
      run.succeeded() && accounts_[static_cast<int>(stage_)].runs < budget_of(stage_).free_starts;
  return run.hosted || is_free ? start / 50 : start;
}

Limits Trial::limits_on(const Board& board, Terms terms) const {
  const bool large = board.size() > largest_quick_size;
  Limits shorter = limits();
  if (terms.pace == Pace::full) return shorter;

  // An honest solution's work grows as N⁴: a search of N² cells for each of N² meals.
  const double area =
      static_cast<double>(board.cells().size()) / (original_max_size * original_max_size);
  const Seconds share = limits().cpu * area * area;
  const Seconds work =
      terms.pace == Pace::screening && large ? std::min(2 * share, limits().cpu / 4) : share / 2;
  // A host has started already, though a program may still have imports to make in it.
  const int starts = hosting_ && has_host_ && !terms.alone ? 1 : 3;
  // Each hang costs all of the margin, and the time of a compiled program hardly varies.
  const Seconds margin = has_hung_ && starts_at_once() ? 5ms : 20ms;
  shorter.cpu =
      std::min<Seconds>(limits().cpu, terms.limit.value_or(work) + starts * start_cost() + margin);
  shorter.patience = 1s;
  return shorter;
}

const JudgedRun* Trial::find(const Board& board) const {
  const auto entry = index_.find(to_slashed(board));
  return entry != index_.end() ? &seen_[entry->second] : nullptr;
}

const JudgedRun* Trial::recall(const Board& board, Terms terms) const {
  const JudgedRun* const seen = terms.again ? nullptr : find(board);
  if (seen == nullptr || (terms.alone && seen->run.hosted)) return nullptr;
  const bool cut_short = seen->had_short_limit && seen->verdict == Verdict::TLE;
  const bool may_run_longer =
      terms.pace == Pace::full ||
      (terms.limit && (seen->run.hosted || seen->run.cost() < *terms.limit));
  return cut_short && may_run_longer ? nullptr : seen;
}

void Trial::remember(const JudgedRun& judged) {
  const Run& run = judged.run;
  has_host_ = has_host_ || run.hosted;
  has_hung_ = has_hung_ || judged.hangs();
  // A crash that is long in coming, as in endless recursion, is no part of starting up.
  const bool is_typical =
      run.succeeded() || (!judged.was_stopped() && run.cost() < limits().cpu / 32);
  if (!run.hosted && is_typical && judged.board.size() <= 4)
    subject_.start_cost += (run.cost() - start_cost()) / ++tiny_runs_;
  if (stage_ == Stage::extra_stressing && judged.logic_is_right())
    return;  // --stress makes any number of them, so they are not kept.

  const auto [entry, is_new] = index_.emplace(to_slashed(judged.board), seen_.size());
  if (is_new) return clip(seen_.emplace_back(judged).run);
  JudgedRun& before = seen_[entry->second];
  const bool hosted = before.run.hosted || run.hosted;
  // A run that was stopped says only that it was slow that time.
  const bool stopped = before.was_stopped() || judged.was_stopped();
  const bool clearly_hung = std::min(before.run.cpu, run.cpu) < limits().cpu / 20 &&
                            !before.had_short_limit && !judged.had_short_limit && !hosted;
  if (hosted && !stopped) {
    host_disagreed_ =
        host_disagreed_ || before.outcome != judged.outcome || before.verdict != judged.verdict;
  } else if (before.outcome != judged.outcome && (!stopped || clearly_hung)) {
    contradiction_ = {before, judged};
    return;
  }
  if (before.run.hosted || (before.had_short_limit && !run.hosted)) before = judged;
}

void Trial::run_uncached(std::span<const Task> tasks, Way way, const Take& take) {
  if (tasks.empty()) return;
  const auto can_go_on = [&] { return !(account().ran_out = exhausted()); };
  if (!can_go_on()) return;
  subject_.run(tasks, way, [&](std::size_t i, Run run) {
    charge(stage_, charge_for(run, tasks[i].limits));
    progress_(stage_, ++account().runs);
    return take(i, std::move(run)) && i + 1 < tasks.size() && can_go_on();
  });
}

std::optional<std::size_t> Trial::run(std::span<const Board> boards, Terms terms,
                                      const Stop& stop) {
  std::vector<const JudgedRun*> known;
  for (const Board& board : boards) known.push_back(recall(board, terms));
  std::size_t next = 0;
  const auto stops_among_known = [&] {
    for (; next < boards.size() && known[next] != nullptr; ++next) {
      if (stop(*known[next])) return true;
    }
    return false;
  };
  if (stops_among_known()) return next;

  std::vector<Task> tasks;
  for (std::size_t i = next; i < boards.size(); ++i) {
    if (known[i] == nullptr) tasks.push_back({to_text(boards[i]), limits_on(boards[i], terms)});
  }
  bool found = false;
  run_uncached(
      tasks, hosting_ && !terms.alone ? Way::hosted : Way::alone, [&](std::size_t i, Run run) {
        const JudgedRun seen = judge_run(boards[next], std::move(run), tasks[i].limits != limits());
        remember(seen);
        found = stop(seen) || (++next, stops_among_known());
        return !found;
      });
  return found ? std::optional(next) : std::nullopt;
}

void Trial::run(std::span<const Board> boards, Terms terms) {
  run(boards, terms, [](const JudgedRun&) { return false; });
}

std::optional<JudgedRun> Trial::run(const Board& board, Terms terms) {
  std::optional<JudgedRun> result;
  run({&board, 1}, terms, [&](const JudgedRun& seen) {
    result = seen;
    return true;
  });
  return result;
}

}  // namespace babyshark
