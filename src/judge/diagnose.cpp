#include "judge/diagnose.h"

#include "judge/experiments.h"
#include "judge/fit.h"
#include "judge/habit.h"
#include "judge/shrink.h"
#include "judge/slowness.h"
#include "judge/smallest_board.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

constexpr Trial::Terms brief = {Trial::Pace::brief};

/// What is tried, simplest first. Being slow counts as one more mistake.
struct Theory {
  std::size_t mistakes;
  bool slow;
};
constexpr Theory theories[] = {{0, false}, {1, false}, {0, true}, {2, false},
                               {1, true},  {3, false}, {2, true}, {3, true}};

const Mistake* form_of(const Mistakes& set, std::string_view id) {
  const auto found =
      std::find_if(set.begin(), set.end(), [&](const Mistake* d) { return d->id == id; });
  return found != set.end() ? *found : nullptr;
}

/// The last number is not its answer then, so no simulation fits.
bool answers_and_goes_on(const JudgedRun& run) {
  return run.run.succeeded() &&
         run.run.out.substr(0, run.run.out.find_first_of(" \r\n")) == std::to_string(run.expected);
}

class Diagnoser {
 public:
  Diagnoser(Trial& trial, Tracer& tracer, const JudgedRun& failure)
      : trial_(trial), tracer_(tracer), failure_(failure) {}

  Diagnosis diagnose() {
    trial_.begin(Stage::diagnosing);
    const auto first_large = std::find_if(suite_.begin(), suite_.end(),
                                          [](const Board& board) { return board.size() > 5; });
    // Hangs cost much time, and so does a crash at the end of endless recursion. A few varied
    // boards are enough to see that it does nothing else.
    const auto is_dear = [&](const JudgedRun& run) {
      return !run.run.succeeded() &&
             (run.was_stopped() || run.run.cost() > 2 * trial_.budgeted_start_cost() + 20ms);
    };
    int hangs = 0;
    const Trial::Stop has_hung_enough = [&](const JudgedRun& run) {
      return is_dear(run) && ++hangs >= enough_hangs;
    };
    trial_.run(std::span(suite_).first(10), brief, has_hung_enough);
    if (gives_no_clue(trial_, failure_) && (failure_.was_stopped() || hangs >= enough_hangs))
      return counted();
    if (hangs < enough_hangs)
      trial_.run({suite_.begin() + 10, first_large}, brief, has_hung_enough);

    if (gives_no_clue(trial_, failure_) || !find_sets() || !name_them()) {
      result_ = {.unfinished = trial_.ran_out(Stage::diagnosing) || trial_.ran_out(Stage::timing)};
      name_early_answer();
      check_host();
    }
    return counted();
  }

 private:
  Diagnosis counted() {
    result_.habit = habit_of(trial_, failure_);
    for (const JudgedRun& run : trial_.seen())
      ++(run.logic_is_right() ? result_.passing : result_.failing);
    return std::move(result_);
  }

  MistakeFitter evidence() const {
    std::vector<const JudgedRun*> runs;
    for (const JudgedRun& run : trial_.seen()) runs.push_back(&run);
    return {std::move(runs), theory_->slow};
  }

  /// A busy machine can push a healthy run past a brief limit, and that would refute the truth.
  /// Once one run is stopped a second time, the program is known to hang.
  void retry_stopped_runs() {
    for (std::size_t i = 0; i < trial_.seen().size() && !is_known_to_hang_; ++i) {
      const JudgedRun seen = trial_.seen()[i];
      if (!seen.hangs()) continue;
      const std::optional<JudgedRun> again =
          trial_.run(seen.board, {.pace = Trial::Pace::brief, .alone = true, .limit = 250ms});
      is_known_to_hang_ = !again || again->was_stopped();
    }
  }

  /// Drops the sets that a run has refuted, and moves on to the next theory when none is left.
  bool refit() {
    retry_stopped_runs();
    MistakeFitter runs = evidence();
    std::erase_if(sets_, [&](const Mistakes& set) { return !runs.is_explained_by(set); });
    while (sets_.empty() && theory_ + 1 != std::end(theories)) {
      ++theory_;
      if (!theory_->slow || any_run(std::mem_fn(&JudgedRun::may_be_slow)))
        sets_ = evidence().fitting_sets(theory_->mistakes);
    }
    return !sets_.empty() && !trial_.contradiction();
  }

  bool any_run(const Trial::Stop& test) const {
    return std::any_of(trial_.seen().begin(), trial_.seen().end(), test);
  }

  /// True when all sets that are left have passed every test.
  bool find_sets() {
    while (refit()) {
      std::vector<Board> boards = experiments_.between(sets_);
      if (boards.empty()) boards = experiments_.confirming(sets_.front());
      const bool confirmed = boards.empty();
      if (trial_.exhausted() && confirmed) return true;
      // The rest of the suite may show one more mistake. Hangs that we foresee are not worth
      // waiting for.
      const Rules rules = rules_with(sets_.front());
      if (confirmed && !theory_->slow) {
        std::copy_if(suite_.begin(), suite_.end(), std::back_inserter(boards),
                     [&](const Board& board) {
                       return trial_.find(board) == nullptr &&
                              predict(rules, board).outcome.kind != Outcome::Kind::hang;
                     });
      }
      if (boards.empty()) return true;
      const std::size_t before = trial_.seen().size();
      trial_.run(boards, brief, [&](const JudgedRun& run) {
        return sets_.size() == 1 && predict(rules, run.board).outcome != run.outcome;
      });
      if (!confirmed) result_.fresh += static_cast<int>(trial_.seen().size() - before);
      if (!confirmed && trial_.ran_out(Stage::diagnosing)) return false;
    }
    return false;
  }

  void name(const Mistake* mistake, Mistakes twins, bool likely) {
    const Deviation* const deviation = mistake->deviation();
    const Mistakes& others = sets_.front().size() > 1 ? sets_.front() : Mistakes{};
    Board board = smallest_board(*mistake, others).value_or(failure_.board);
    if (others.empty() && deviation != nullptr && !is_simpler(board, failure_.board))
      board = failure_.board;
    result_.named.push_back({mistake, std::move(twins), likely, std::move(board)});
  }

  bool name_them() {
    bool ambiguous = false;
    for (const Mistake* mistake : sets_.front()) {
      Mistakes twins;
      for (const Mistakes& set : sets_) twins.push_back(form_of(set, mistake->id));
      if (std::count(twins.begin(), twins.end(), nullptr) > 0) {
        ambiguous = true;
        continue;
      }
      std::erase(twins, mistake);
      std::sort(twins.begin(), twins.end());
      twins.erase(std::unique(twins.begin(), twins.end()), twins.end());
      name(mistake, std::move(twins), !mistake->deviation()->provable);
    }
    if (ambiguous) {
      result_.rivals = sets_;
    } else {
      result_.model = sets_.front();
    }

    const bool printed_more = any_run([](const JudgedRun& run) { return run.printed_more; });
    const bool only_floods = !any_run([](const JudgedRun& run) {
      return run.verdict == Verdict::TLE || run.verdict == Verdict::MLE;
    });
    if (theory_->slow && !(printed_more && only_floods)) {
      // Timing takes seconds, and a mistake of logic has to be fixed first anyway.
      const bool may_time = result_.named.empty() || tracer_.calibration_runs().empty();
      const Mistake* const slowness = infer_slowness(trial_, tracer_, may_time);
      if (!evidence().is_explained_by(sets_.front())) return false;
      if (slowness != nullptr) {
        name(slowness, {}, true);
      } else if (result_.named.empty()) {
        return false;
      } else if (any_run([](const JudgedRun& run) {
                   return run.may_be_slow() && !run.had_short_limit;
                 })) {
        for (NamedMistake& named : result_.named) named.partial = true;
      }
    }
    if (printed_more) name(&mistake_behind(Symptom::Sign::extra_output), {}, false);
    return !result_.named.empty() || ambiguous;
  }

  void name_early_answer() {
    const bool printed_more = any_run(std::mem_fn(&JudgedRun::printed_more));
    if (!printed_more || trial_.contradiction() || any_run(std::not_fn(answers_and_goes_on)))
      return;
    const Mistake& extra_output = mistake_behind(Symptom::Sign::extra_output);
    result_ = {.named = {{&extra_output, {}, false, extra_output.symptom()->board}}};
  }

  /// Answers that nothing explains may come from what the program left behind in its host.
  void check_host() {
    std::vector<Board> boards;
    for (auto run = trial_.seen().rbegin(); run != trial_.seen().rend() && boards.size() < 2;
         ++run) {
      if (run->run.hosted && !run->logic_is_right() && !run->was_stopped())
        boards.push_back(run->board);
    }
    trial_.begin(Stage::confirming);
    trial_.run(boards, {.pace = Trial::Pace::brief, .alone = true});
  }

  Trial& trial_;
  Tracer& tracer_;
  const JudgedRun& failure_;
  const std::vector<Board>& suite_ = suite_boards();
  const Theory* theory_ = theories;
  std::vector<Mistakes> sets_ = {{}};
  Experiments experiments_{trial_};
  bool is_known_to_hang_ = failure_.was_stopped();
  Diagnosis result_;
};

}  // namespace

Diagnosis diagnose(Trial& trial, Tracer& tracer, const JudgedRun& failure) {
  return Diagnoser(trial, tracer, failure).diagnose();
}

}  // namespace babyshark
