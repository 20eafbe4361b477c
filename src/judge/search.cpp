#include "judge/search.h"

#include "babyshark/read.h"
#include "gen/random.h"
#include "judge/extremes.h"
#include "judge/shrink.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using Pace = Trial::Pace;

/// With no fish, and with its food sealed off. Programs often print that 0 by a way of its own.
std::vector<Board> boards_with_no_meal() {
  return {std::get<Board>(read_board("00/09")), std::get<Board>(read_board("13/39"))};
}

class Searcher {
 public:
  Searcher(Trial& trial, const Plan& plan, Report& report)
      : trial_(trial), plan_(plan), report_(report) {}

  std::optional<Observation> search() {
    std::vector<Board> light;
    std::vector<Board> heavy;
    for (const Case& test : suite()) (test.heavy ? heavy : light).push_back(test.board);

    // The first two tell what it costs to start, on which the short limits rest.
    screen(Stage::testing, std::span(light).first(2), true);
    screen(Stage::testing, std::span(light).subspan(2));
    if (all_is_well()) run_again_alone(boards_with_no_meal());
    screen(Stage::testing, heavy, true);
    screen(Stage::testing, plan_.own_boards);
    if (all_is_well()) screen(Stage::stressing, every_trip(plan_.seed, false));
    if (all_is_well()) screen(Stage::stressing, stress_boards(plan_.seed));
    for (Random seeds(plan_.seed); all_is_well() && plan_.wants_more();)
      screen(Stage::lingering, generated_boards(trial_.runs_are_cheap() ? 200 : 10, seeds.next()));
    if (all_is_well() && slowest_ && slowest_->run.hosted) run_again_alone({slowest_->board});
    if (!wrong_ && chatty_) return settle(*chatty_);
    return wrong_;
  }

 private:
  bool all_is_well() const { return !wrong_ && !chatty_ && !trial_.misled(); }

  /// They were counted when they ran in a host.
  void run_again_alone(const std::vector<Board>& boards) {
    const std::int64_t counted = report_.boards;
    screen(Stage::testing, boards, true);
    report_.boards = counted;
  }

  void screen(Stage stage, std::span<const Board> boards, bool alone = false) {
    while (!wrong_ && !gave_up_) {
      trial_.begin(stage);
      std::optional<Observation> suspect;
      const Trial::Terms terms = {false_alarms_ < most_false_alarms ? Pace::screening : Pace::full,
                                  alone};
      const std::optional<std::size_t> at = trial_.run(boards, terms, [&](const Observation& seen) {
        ++report_.boards;
        if (seen.logic_is_right())
          note_pass(seen);
        else
          suspect = seen;
        return suspect.has_value();
      });
      if (!at || !suspect) return;
      boards = boards.subspan(*at + 1);
      // On a large board, the extra prints alone can pass a limit.
      gave_up_ = chatty_ && suspect->may_be_slow();
      if (!gave_up_) examine(*suspect);
    }
  }

  void note_pass(const Observation& seen) {
    if (seen.verdict != Verdict::AC && !chatty_) chatty_ = seen;
    if (!slowest_ || seen.run.cpu > slowest_->run.cpu) slowest_ = seen;
    if (seen.run.hosted) return;
    report_.worst_time = std::max(report_.worst_time, seen.run.cpu);
    report_.worst_memory_kb = std::max(report_.worst_memory_kb, seen.run.memory_kb);
  }

  void examine(const Observation& suspect) {
    const Observation seen = settle(suspect);
    if (!seen.logic_is_right()) {
      wrong_ = seen;
      return;
    }
    note_pass(seen);
    const bool was_slow = suspect.may_be_slow() && seen.run.cpu > suspect.run.cpu / 4;
    if (!was_slow && ++false_alarms_ == most_false_alarms) trial_.stop_hosting();
  }

  /// The first board that a slow program fails on is one that it nearly passes, so that would
  /// differ from check to check. These do not.
  std::optional<Observation> fails_on_a_heaviest_board() {
    for (const Board& board : heaviest_boards()) {
      if (Observation seen = run_in_earnest(trial_, board); seen.was_stopped()) return seen;
    }
    return std::nullopt;
  }

  /// The suspect in earnest: shrunk if it fails so too, and as it is if it passes.
  Observation settle(const Observation& screened) {
    const std::optional<Observation> heaviest =
        screened.may_be_slow() ? fails_on_a_heaviest_board() : std::nullopt;
    // Waiting out a hang is dear, so a small one is shrunk first and waited out once.
    const bool is_small_hang =
        screened.was_stopped() && !screened.may_be_slow() && false_alarms_ == 0;
    Observation suspect = heaviest        ? *heaviest
                          : is_small_hang ? screened
                                          : run_in_earnest(trial_, screened.board);
    // A program that slows down as boards grow would only be shrunk to where it passes.
    const bool slows_down = suspect.may_be_slow() && slowest_ &&
                            slowest_->run.cpu > trial_.limits().cpu / 8 + trial_.start_cost();
    if (suspect.verdict == Verdict::AC || slows_down) return suspect;

    trial_.begin(Stage::shrinking);
    const FirstFailing first_failing = [&](std::span<const Board> boards) {
      return trial_.run(boards, {Pace::hurried},
                        [&](const Observation& seen) { return seen.fails_like(suspect); });
    };
    // The first boards are run alone, so it may not be known yet whether there is a host.
    if (!suspect.was_stopped() && !trial_.runs_are_cheap())
      trial_.run(suspect.board, {.pace = Pace::hurried, .again = true});
    const bool cheap = trial_.runs_are_cheap() && !suspect.was_stopped();
    Observation seen =
        run_in_earnest(trial_, shrink(screened.board, first_failing, cheap ? 400 : 24));
    if (!seen.fails_like(suspect)) seen = run_in_earnest(trial_, suspect.board);
    if (!seen.was_stopped()) {  // Is it the same every time?
      const int repeats = trial_.starts_at_once() ? 12 : 3;
      trial_.run(std::vector(repeats, seen.board), {.alone = true, .again = true});
    }
    return seen;
  }

  /// After so many runs that only the screen stopped, it is dropped.
  static constexpr int most_false_alarms = 4;

  Trial& trial_;
  const Plan& plan_;
  Report& report_;
  std::optional<Observation> wrong_;
  std::optional<Observation> chatty_;
  std::optional<Observation> slowest_;
  int false_alarms_ = 0;
  bool gave_up_ = false;
};

}  // namespace

std::optional<Observation> find_failure(Trial& trial, const Plan& plan, Report& report) {
  std::optional<Observation> failure = Searcher(trial, plan, report).search();
  return failure && failure->verdict != Verdict::AC ? failure : std::nullopt;
}

Observation run_in_earnest(Trial& trial, const Board& board) {
  trial.begin(Stage::confirming);
  return trial.run(board, {.alone = true}).value_or(Observation{board});
}

}  // namespace babyshark
