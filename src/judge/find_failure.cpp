#include "judge/find_failure.h"

#include "babyshark/read.h"
#include "gen/random.h"
#include "judge/extremes.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using Pace = Trial::Pace;
using JudgedRuns = std::vector<JudgedRun>;

/// With no fish, and with its food sealed off. Programs often print that 0 by a way of its own.
std::vector<Board> boards_with_no_meal() {
  return {std::get<Board>(read_board("00/09")), std::get<Board>(read_board("13/39"))};
}

/// As an online judge would run it: alone, and under the full limit.
JudgedRun confirm(Trial& trial, const Board& board) {
  trial.begin(Stage::confirming);
  return trial.run(board, {.alone = true}).value_or(JudgedRun{board});
}

/// After this, a run seems not to end.
Seconds brief_limit(const Trial& trial, const Board& board) {
  return trial.limits().cpu / (board.size() <= largest_hang_size ? 64 : 8);
}

bool starts_with_blank_line(const JudgedRun& seen) {
  return seen.verdict == Verdict::AC && trimmed(line_around(seen.run.out, 0)).empty();
}

class FailureFinder {
 public:
  FailureFinder(Trial& trial, Tracer& tracer, const Plan& plan, const Waiting& waiting)
      : trial_(trial), tracer_(tracer), plan_(plan), waiting_(waiting) {}

  Judgement search() {
    std::vector<Board> small, light, heavy;
    for (const Case& test : suite())
      (test.heavy                                ? heavy
       : test.board.size() <= largest_quick_size ? small
                                                 : light)
          .push_back(test.board);

    // These two are run whatever is left of the budget, so they must be the first to be looked at.
    for (const Board& board : heaviest_boards()) {
      std::erase(light, board);
      std::erase(heavy, board);
      heavy.insert(heavy.begin(), board);
    }

    screen_first_boards(small);
    // What only a program that has come this far needs is got ready on the other core.
    if (all_is_well()) start_heaviest();
    const Pending<std::vector<Board>> stress =
        trial_.beside<std::vector<Board>>([seed = plan_.seed, is_needed = all_is_well()](Trial&) {
          return is_needed ? stress_boards(seed) : std::vector<Board>();
        });
    screen(Stage::testing, light);
    if (all_is_well()) run_again_alone(boards_with_no_meal());
    if (!wrong_ && !gave_up_) wrong_ = failure_on_heaviest();
    screen(Stage::testing, heavy);
    screen(Stage::confirming, plan_.own_boards);  // It has no budget.
    if (all_is_well() && plan_.diagnose) tracer_.start_counting_work();
    if (all_is_well()) screen(Stage::stressing, every_trip(plan_.seed, false));
    if (all_is_well()) screen(Stage::stressing, stress.get());
    screen_while_wanted();
    if (all_is_well() && slowest_ && slowest_->run.hosted) run_again_alone({slowest_->board});
    if (!wrong_ && extra_output_) wrong_ = settle(*extra_output_);
    if (wrong_ && wrong_->verdict != Verdict::AC) result_.failure = wrong_;
    result_.boards_left_out = result_.failure ? 0 : std::ssize(left_out_);
    result_.may_shrink_further = result_.failure && trial_.ran_out(Stage::shrinking);
    result_.takes_noticeable_time = takes_noticeable_time();
    return result_;
  }

 private:
  bool all_is_well() const { return !wrong_ && !extra_output_ && !trial_.host_disagreed(); }

  bool takes_noticeable_time() const {
    return result_.worst_time > 2 * trial_.start_cost() + trial_.limits().cpu / 400;
  }

  /// The very first measures the start-up time, which the short limits depend on. Meanwhile a host
  /// starts, if there may be one.
  void screen_first_boards(std::span<const Board> boards) {
    const auto warming = trial_.beside<bool>([board = boards[1]](Trial& trial) {
      return trial.starts_at_once() || trial.run(board, {Pace::screening}).has_value();
    });
    // An interpreter may have large libraries to load.
    trial_.run(boards[0],
               {.pace = Pace::brief,
                .alone = true,
                .limit = brief_limit(trial_, boards[0]) * (trial_.starts_at_once() ? 1 : 2)});
    screen(Stage::testing, boards.first(1), true);
    warming.get();
    screen(Stage::testing, boards.subspan(1));
  }

  /// These boards have run in a host already, so they are not counted again.
  void run_again_alone(const std::vector<Board>& boards) {
    const std::int64_t counted = result_.boards;
    const std::ptrdiff_t left_out = std::ssize(left_out_);
    screen(Stage::testing, boards, true);
    result_.boards = counted;
    left_out_.erase(left_out_.begin() + left_out, left_out_.end());
  }

  /// The boards that the budget left out come first, and then new ones.
  void screen_while_wanted() {
    for (Random seeds(plan_.seed); all_is_well() && plan_.wants_more();) {
      const auto batch_end =
          left_out_.begin() + std::min<std::ptrdiff_t>(std::ssize(left_out_), 10);
      std::vector<Board> boards(left_out_.begin(), batch_end);
      left_out_.erase(left_out_.begin(), batch_end);
      if (boards.empty())
        boards = generated_boards(trial_.runs_are_cheap() ? 200 : 10, seeds.next());
      screen(Stage::extra_stressing, boards);
    }
  }

  void screen(Stage stage, std::span<const Board> boards, bool alone = false) {
    while (!wrong_ && !gave_up_) {
      trial_.begin(stage);
      std::optional<JudgedRun> suspect;
      const bool trusts_short_limit = false_alarms_ < most_false_alarms && !is_slow_but_passes_;
      const Trial::Terms terms = {trusts_short_limit ? Pace::screening : Pace::full, alone};
      const std::int64_t tried_before = result_.boards;
      const std::optional<std::size_t> at = trial_.run(boards, terms, [&](const JudgedRun& seen) {
        ++result_.boards;
        if (seen.logic_is_right())
          note_pass(seen);
        else
          suspect = seen;
        spent_ += seen.run.cpu;
        return suspect || is_heaviest_due();
      });
      if (!at) {
        left_out_.insert(left_out_.end(), boards.begin() + (result_.boards - tried_before),
                         boards.end());
        return;
      }
      boards = boards.subspan(*at + 1);
      if (!suspect) {
        wrong_ = failure_on_heaviest();
        continue;
      }
      // On a large board, the extra prints alone can pass a limit.
      gave_up_ = extra_output_ && suspect->may_be_slow();
      if (!gave_up_) examine(*suspect);
    }
  }

  /// A program that has been this slow is judged on the heaviest boards before it meets more.
  bool is_heaviest_due() const {
    return heaviest_ && !has_heaviest_ended_ && spent_ > trial_.limits().cpu / 2;
  }

  void note_pass(const JudgedRun& seen) {
    if (seen.verdict != Verdict::AC && !extra_output_) extra_output_ = seen;
    if (starts_with_blank_line(seen)) result_.starts_with_blank_line = true;
    if (!slowest_ || seen.run.cpu > slowest_->run.cpu) slowest_ = seen;
    if (seen.run.hosted) return;
    result_.worst_time = std::max(result_.worst_time, seen.run.cpu);
    result_.worst_memory_kb = std::max(result_.worst_memory_kb, seen.run.memory_kb);
  }

  void examine(const JudgedRun& suspect) {
    const JudgedRun seen = settle(suspect);
    if (!seen.logic_is_right()) {
      wrong_ = seen;
      return;
    }
    note_pass(seen);
    trial_.charge(Stage::testing, seen.run.cost());
    // One that is slow even on a small board would be taken for a hang again and again.
    const bool was_slow = suspect.may_be_slow()
                              ? seen.run.cpu > suspect.run.cpu / 4
                              : suspect.hangs() && seen.run.cpu > trial_.limits().cpu / 16;
    is_slow_but_passes_ = is_slow_but_passes_ || was_slow;
    if (!was_slow && ++false_alarms_ == most_false_alarms) trial_.stop_hosting();
  }

  /// A slow program must be run to its limit once. That begins early, while the search goes on.
  void start_heaviest() {
    if (heaviest_) return;
    heaviest_ = trial_.beside<JudgedRuns>([](Trial& trial) {
      JudgedRuns runs;
      for (const Board& board : heaviest_boards()) {
        runs.push_back(trial.run(board, {.alone = true}).value_or(JudgedRun{board}));
        if (runs.back().was_stopped()) break;
      }
      return runs;
    });
  }

  const JudgedRuns& heaviest_runs() {
    start_heaviest();
    return heaviest_->get();
  }

  /// A slow program is reported on one of these fixed boards. It nearly passes the first board
  /// that it fails on, so that board would differ from check to check.
  std::optional<JudgedRun> failure_on_heaviest() {
    trial_.begin(Stage::confirming);
    const JudgedRuns& runs = heaviest_runs();
    for (const JudgedRun& run : runs) {
      trial_.remember(run);
      if (!has_heaviest_ended_) trial_.charge(Stage::testing, run.run.cost());
    }
    has_heaviest_ended_ = true;
    // On a large board, the extra prints alone can pass a limit.
    return runs.back().was_stopped() && !extra_output_ ? std::optional(runs.back()) : std::nullopt;
  }

  Board shrunk(const JudgedRun& suspect) {
    trial_.begin(Stage::shrinking);
    // If the first board fails, it is not known yet whether there is a host.
    if (!suspect.was_stopped() && !trial_.runs_are_cheap())
      trial_.run(suspect.board, {.pace = Pace::brief, .again = true});
    const FirstFailing first_failing = [&](std::span<const Board> boards) {
      return trial_.run(boards, {Pace::brief},
                        [&](const JudgedRun& seen) { return seen.fails_like(suspect); });
    };
    return shrink(suspect.board, first_failing,
                  trial_.runs_are_cheap() && !suspect.was_stopped() ? 400 : 24);
  }

  /// The suspect as an online judge would see it: shrunk if it fails there too, or else as it is.
  JudgedRun settle(const JudgedRun& screened) {
    if (screened.was_stopped()) return settle_stopped(screened);
    if (plan_.diagnose) tracer_.start(false);
    // Shrinking costs less than a start of its own, so it comes first unless there was a false
    // alarm.
    JudgedRun suspect = false_alarms_ == 0 ? screened : confirm(trial_, screened.board);
    if (suspect.verdict == Verdict::AC) return suspect;
    JudgedRun seen = confirm(trial_, shrunk(suspect));
    if (!seen.fails_like(suspect)) seen = confirm(trial_, suspect.board);
    if (!seen.was_stopped()) {  // Is it the same every time?
      const bool is_cheap = trial_.runs_are_cheap();
      const int times = seen.run.cost() > trial_.limits().cpu / 16 ? 1 : is_cheap ? 12 : 3;
      trial_.run(std::vector(times, seen.board), {.alone = !is_cheap, .again = true});
    }
    return seen;
  }

  /// It hangs, or it is slow, or it was only unlucky with the short limit.
  JudgedRun settle_stopped(const JudgedRun& screened) {
    if (plan_.diagnose) tracer_.start(screened.hangs());
    // A program that slows down as boards grow would only be shrunk to where it passes.
    const bool slows_down = screened.may_be_slow() && slowest_ &&
                            slowest_->run.cpu > screened.run.cpu / 10 + trial_.start_cost();
    const bool likely_hangs =
        !slows_down && (screened.board.size() <= largest_hang_size || !tracer_.waste(true));
    // It most likely hangs there too, and would keep a core for nothing.
    if (likely_hangs && !has_heaviest_ended_) heaviest_.reset();
    // Each step of shrinking is a hang. It costs a tenth of the limit where a JVM must be started
    // again, or where the board is large, and the suite comes to the smallest sizes first anyway.
    const int size = screened.board.size();
    const bool is_small_enough =
        size == min_board_size ? trial_.budgeted_start_cost() > brief_limit(trial_, screened.board)
                               : size > largest_hang_size && likely_hangs;
    const Board small =
        slows_down || is_small_enough || false_alarms_ > 0 ? screened.board : shrunk(screened);
    Seconds limit = brief_limit(trial_, small);
    if (small.size() > largest_hang_size && !likely_hangs) {
      if (const std::optional<JudgedRun> seen = failure_on_heaviest()) return *seen;
      // Only a run far longer than those seems not to end.
      for (const JudgedRun& run : heaviest_runs()) limit += 2 * run.run.cost();
    }
    FullRun full(trial_, small);
    const JudgedRun brief =
        (likely_hangs || small.size() <= largest_hang_size) && hung_in_host(small)
            ? *trial_.find(small)
            : run_briefly(trial_, small, limit);
    if (brief.was_stopped() ? tries_every_route(small) : small.size() > largest_quick_size) {
      if (const std::optional<JudgedRun> seen = failure_on_heaviest()) return *seen;
    }
    JudgedRun seen = full.wait(brief, tracer_, waiting_);
    if (seen.was_stopped()) return seen;
    if (screened.hangs()) tracer_.forget_calibration();
    if (!seen.logic_is_right()) return settle(seen);
    const JudgedRun whole = confirm(trial_, screened.board);
    return whole.verdict == Verdict::AC || whole.was_stopped() ? whole : settle(whole);
  }

  /// If the traced copy does not end either, the host is not to blame, which saves a run alone.
  bool hung_in_host(const Board& board) {
    const JudgedRun* const seen = trial_.find(board);
    if (!plan_.diagnose || seen == nullptr || !seen->run.hosted || !seen->was_stopped())
      return false;
    const std::vector<TracedRun>& traced = tracer_.trace(*seen);
    if (traced.empty() || !traced[0].trace.capped) return false;
    // A right hunt on a large board reaches the cap too, but has no loop so long that it is
    // skipped.
    return board.size() <= largest_hang_size || traced[0].trace.first_gap != 0;
  }

  /// Such a program is slow even on a small board, and yet it ends there.
  bool tries_every_route(const Board& board) {
    if (board.size() <= 3 || board.size() > largest_hang_size) return false;
    const std::optional<Cause> waste = tracer_.waste(true);
    return waste && waste->kind == Cause::Kind::every_route;
  }

  /// A false alarm is a failure under a short limit or in a host that a full run does not repeat.
  /// After so many, every run gets the full limit and a process of its own.
  static constexpr int most_false_alarms = 4;

  Trial& trial_;
  Tracer& tracer_;
  const Plan& plan_;
  const Waiting& waiting_;
  Judgement result_;
  std::optional<Pending<JudgedRuns>> heaviest_;
  std::vector<Board> left_out_;
  std::optional<JudgedRun> wrong_;
  std::optional<JudgedRun> extra_output_;
  std::optional<JudgedRun> slowest_;
  int false_alarms_ = 0;
  bool is_slow_but_passes_ = false;  // A short limit would then only make it run boards twice.
  bool gave_up_ = false;
  bool has_heaviest_ended_ = false;
  Seconds spent_{};  // On screening.
};

JudgedRun run_one_board(Trial& trial, Tracer& tracer, const Board& board, const Waiting& waiting) {
  const JudgedRun brief = run_briefly(trial, board, brief_limit(trial, board));
  return brief.was_stopped() ? FullRun(trial, board).wait(brief, tracer, waiting) : brief;
}

}  // namespace

Judgement find_failure(Trial& trial, Tracer& tracer, const Plan& plan, const Waiting& waiting) {
  if (!plan.only_board) return FailureFinder(trial, tracer, plan, waiting).search();
  const JudgedRun seen = run_one_board(trial, tracer, *plan.only_board, waiting);
  Judgement result = {
      .only_run = seen, .boards = 1, .starts_with_blank_line = starts_with_blank_line(seen)};
  if (seen.verdict != Verdict::AC) result.failure = seen;
  if (seen.logic_is_right())
    std::tie(result.worst_time, result.worst_memory_kb) =
        std::tie(seen.run.cpu, seen.run.memory_kb);
  return result;
}

}  // namespace babyshark
