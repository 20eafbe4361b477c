#include "judge/slowness.h"

#include "gen/maze.h"

namespace babyshark {
namespace {

Board one_far_fish(int size) {
  Board board(size, {0, 0});
  board.set_fish({size - 1, size - 1}, 1);
  return board;
}

/// Fish on every `step`th diagonal.
Board shoal(int size, int step) {
  Board board(size, {0, 0});
  for (const Cell cell : cells_of(board))
    board.set_fish(cell, (cell.row + cell.col) % step == 0 ? 1 : 0);
  return board;
}

class Stopwatch {
 public:
  explicit Stopwatch(Trial& trial) : trial_(trial), limit_(trial.limits().cpu / 8) {
    // A hosted program has hardly been started yet, so the cost of that is still a guess.
    for (const int size : {2, 3, 4}) time(one_far_fish(size));
  }

  /// The time beyond starting up. Empty if it was stopped.
  std::optional<Seconds> time(const Board& board) {
    const std::optional<JudgedRun> seen =
        trial_.run(board, {.pace = Trial::Pace::brief, .alone = true, .limit = limit_});
    if (!seen || seen->outcome.kind != Outcome::Kind::answer) return std::nullopt;
    return seen->run.cost() - trial_.start_cost();
  }

  bool is_quick(const Board& board) { return time(board).value_or(limit_) < limit_ / 2; }

  /// The first size at which it takes a good part of the limit, and yet ends.
  std::optional<int> first_slow_size(const auto& make) {
    for (int size = 6; size <= original_max_size; ++size) {
      const std::optional<Seconds> taken = time(make(size));
      if (!taken) break;
      if (*taken > limit_ / 6) return size;
    }
    return std::nullopt;
  }

 private:
  Trial& trial_;
  Seconds limit_;
};

}  // namespace

const Mistake* infer_slowness(Trial& trial, Tracer& tracer, bool may_time) {
  // A count is the same in every check, so the clock is only for what cannot be traced.
  if (const std::optional<Cause> waste = tracer.waste(true)) {
    if (waste->kind == Cause::Kind::every_route) return nullptr;
    const bool per_fish = waste->kind == Cause::Kind::repeated_search;
    return &mistake_behind(per_fish ? Symptom::Sign::slow_among_fish
                                    : Symptom::Sign::slow_in_open_water);
  }
  if (!may_time) return nullptr;
  trial.begin(Stage::timing);
  Stopwatch watch(trial);
  if (const std::optional<int> size = watch.first_slow_size(one_far_fish)) {
    // The number of shortest routes grows about fourfold with each size, but a maze has only one.
    const bool explodes = !watch.time(one_far_fish(std::min(*size + 3, original_max_size)));
    return explodes && watch.is_quick(make_maze(original_max_size, 100, 0))
               ? &mistake_behind(Symptom::Sign::slow_in_open_water)
               : nullptr;
  }
  const std::optional<int> size = watch.first_slow_size([](int n) { return shoal(n, 1); });
  if (!size || !watch.is_quick(one_far_fish(original_max_size))) return nullptr;
  // Meals times fish: a quarter of the fish takes far less than a quarter of the time.
  const std::optional<Seconds> full = watch.time(shoal(*size, 1));
  const std::optional<Seconds> quarter = watch.time(shoal(*size, 4));
  return full && quarter && *quarter < *full / 6 ? &mistake_behind(Symptom::Sign::slow_among_fish)
                                                 : nullptr;
}

}  // namespace babyshark
