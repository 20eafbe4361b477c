// One program, tried on boards within budgets. It remembers what it saw, so that no board is run
// twice for nothing. Tested by tests/judge/trial_test.cpp.
#pragma once

#include <deque>
#include <unordered_map>

#include "judge/budgets.h"
#include "judge/judged_run.h"
#include "text/spelling.h"

namespace babyshark {

/// Builds edited copies of the program. Each takes a whole source.
struct Rebuilder {
  const Spelling* spelling = nullptr;  // Null where there is to be no search for a fix.
  std::function<Built(const std::string&)> build_schema;
  std::function<Built(const std::string&)> build_patched;  // Just as the learner's file is built.
};

/// All that the judge knows of a program.
struct Subject {
  RunTasks run;
  Limits limits;
  Seconds start_cost;             // A guess, which stands until it has been run on a tiny board.
  StartWork start = start_later;  // For work that calls `run` beside the judge's own.
  std::function<void()> pulse;    // For long work between runs: see `Trace::pulse`.
  Rebuilder rebuilder;
};

class Trial {
 public:
  using Stop = std::function<bool(const JudgedRun&)>;

  enum class Pace {
    full,
    screening,  // Short enough that whatever passes is far inside the full limit.
    brief,      // So short that a hang costs little.
  };

  struct Terms {
    Pace pace = Pace::full;
    bool alone = false;            // Even if there is a host.
    bool again = false;            // Even if the board was seen before.
    std::optional<Seconds> limit;  // Beyond starting up, in place of the brief one.
  };

  Trial(Subject subject, Progress progress, bool hosting = true)
      : subject_(std::move(subject)),
        progress_(std::move(progress)),
        hosting_(hosting),
        usual_start_(subject_.start_cost) {}

  /// Later runs are charged to this stage.
  void begin(Stage stage);
  Stage stage() const { return stage_; }
  bool exhausted() const;
  /// Whether a run was left out for want of budget.
  bool ran_out(Stage stage) const { return accounts_[static_cast<int>(stage)].ran_out; }

  /// The index of the first board at which `stop` holds. Empty if none does, within the budget.
  std::optional<std::size_t> run(std::span<const Board> boards, Terms terms, const Stop& stop);
  void run(std::span<const Board> boards, Terms terms);
  std::optional<JudgedRun> run(const Board& board, Terms terms);

  /// Starts work on a trial of its own, which knows how the program starts, but none of its runs.
  template <class Value>
  Pending<Value> beside(std::function<Value(Trial&)> work) const {
    Trial other(
        subject_, [](Stage, std::int64_t) {}, hosting_);
    std::tie(other.usual_start_, other.has_host_, other.has_hung_, other.tiny_runs_) =
        std::tie(usual_start_, has_host_, has_hung_, tiny_runs_);
    return {subject_.start, [other, work = std::move(work)]() mutable { return work(other); }};
  }

  /// Charges a stage for a run that was made outside it.
  void charge(Stage stage, Seconds cost);
  /// Takes in a run that another trial made.
  void remember(const JudgedRun& judged);

  /// Runs that are charged but not remembered, as they prove nothing about the program itself.
  void run_uncached(std::span<const Task> tasks, Way way, const Take& take);

  const std::deque<JudgedRun>& seen() const { return seen_; }
  const JudgedRun* find(const Board& board) const;

  /// Two runs, each alone, that differ on one board, if any did.
  const std::optional<std::pair<JudgedRun, JudgedRun>>& contradiction() const {
    return contradiction_;
  }

  /// A hosted run differed from another. Nothing that was seen can be trusted then.
  bool host_disagreed() const { return host_disagreed_; }
  void stop_hosting() { hosting_ = false; }

  Limits limits_on(const Board& board, Terms terms) const;
  const Subject& subject() const { return subject_; }
  const Limits& limits() const { return subject_.limits; }
  const std::function<void()>& pulse() const { return subject_.pulse; }
  Seconds start_cost() const { return subject_.start_cost; }
  /// What budgets charge for a start. Unlike `start_cost` it is the same in every check, so that a
  /// budget always ends at the same run.
  Seconds budgeted_start_cost() const;
  /// What budgets charge for a run that is stopped at limits from `limits_on`.
  Seconds budgeted_cpu(const Limits& given) const;
  bool starts_at_once() const;
  /// Whether hundreds of runs on small boards take no time to speak of.
  bool runs_are_cheap() const;

 private:
  struct Account {
    std::int64_t runs = 0;
    Seconds spent{};
    Seconds dearest{};  // Of one run.
    bool ran_out = false;
  };

  Account& account() { return accounts_[static_cast<int>(stage_)]; }
  const JudgedRun* recall(const Board& board, Terms terms) const;
  Seconds charge_for(const Run& run, const Limits& given) const;

  Subject subject_;
  Progress progress_;
  bool hosting_;
  Seconds usual_start_;  // For its language.
  bool has_host_ = false;
  bool has_hung_ = false;  // It was stopped on a small board.
  bool host_disagreed_ = false;
  int tiny_runs_ = 0;
  Stage stage_ = Stage::testing;
  std::array<Account, budgets.size()> accounts_;
  std::deque<JudgedRun> seen_;
  std::unordered_map<std::string, std::size_t> index_;
  std::optional<std::pair<JudgedRun, JudgedRun>> contradiction_;
};

}  // namespace babyshark
