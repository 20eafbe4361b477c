// The solvers alone, on boards already in memory.
#include "baselines.h"
#include "core/fast/paths.h"
#include "race.h"
#include "workloads.h"

namespace babyshark {
namespace {

void race_solvers(benchmark::State& state, const std::vector<Board>& boards, bool textbook) {
  const auto over_all = [&](auto solver) {
    return [&boards, solver] {
      std::int64_t sum = 0;
      for (const Board& board : boards) sum += solver(board);
      return sum;
    };
  };
  baseline::Tuned tuned;
  std::vector<Contestant> contestants = {
      {textbook ? "textbook" : "tuned", over_all([&](const Board& board) {
         const auto [row, col] = board.shark();
         const std::uint8_t* const cells = board.cells().data();
         return textbook ? baseline::textbook(board.size(), cells, row, col)
                         : tuned.solve(board.size(), cells, row, col);
       })}};
  for (const fast::Path& path : fast::paths())
    contestants.push_back({path.name, over_all(path.solve)});
  race(state, contestants);
}

[[maybe_unused]] const bool registered = [] {
  // A thousand boards, so that the branch predictor cannot learn them.
  for (const int fill : {100, 50, 10}) {
    const std::string name = "solve/20x20/" + std::to_string(fill) + "%";
    add(name + "/tuned", 101, [=](benchmark::State& state) {
      race_solvers(state, random_boards(1000, 20, fill), false);
    });
    add(name + "/textbook", 3,
        [=](benchmark::State& state) { race_solvers(state, random_boards(1000, 20, fill), true); });
  }
  for (const int size : {2000, 4000}) {
    for (const int fill : {100, 30, 1}) {
      add("solve/" + std::to_string(size) + "/" + std::to_string(fill) + "%", 5,
          [=](benchmark::State& state) {
            race_solvers(state, random_boards(1, size, fill), false);
          });
    }
  }
  add("solve/4000/serpentine", 9,
      [](benchmark::State& state) { race_solvers(state, {serpentine(4000)}, false); });
  return true;
}();

}  // namespace
}  // namespace babyshark
