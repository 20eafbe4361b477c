// The judge, on the learners' programs in tests/solutions.
#include <thread>

#include "judge/runner.h"
#include "race.h"

namespace babyshark {
namespace {

Contestant checking(const std::string& name, const std::string& file, const Command& flags = {}) {
  Command command = {ours, "check", "tests/solutions/" + file};
  command.insert(command.end(), flags.begin(), flags.end());
  return {name, [=] { return spawn_and_wait(command, "/dev/null", "/dev/null"); }};
}

void race_spawning(benchmark::State& state) {
  constexpr int workers = 2;
  constexpr int runs = 2000;
  const Command trivial = {BABYSHARK_BUILD "/bench/empty"};
  const auto bare = [&] {
    std::vector<std::jthread> threads(workers);
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] {
        for (int i = 0; i < runs / workers; ++i) spawn_and_wait(trivial, "/dev/null", "/dev/null");
      });
    }
    return runs;
  };
  Runner runner(workers);
  const auto judged = [&] {
    int succeeded = 0;
    runner.run_each(
        runs,
        [&](std::size_t) {
          return Job{trivial, "2\n1 9\n0 0\n"};
        },
        [&](std::size_t, const Run& run) {
          succeeded += run.succeeded() ? 1 : 0;
          return true;
        });
    return succeeded;
  };
  race(state, {{"bare", bare}, {"ours", judged}});
}

struct Programs {
  std::string language, right, wrong;
};

[[maybe_unused]] const bool registered = [] {
  add("judge/2000-runs", 7, race_spawning);

  for (const Programs& programs :
       {Programs{"cpp", "right/sorted-candidates.cpp", "single/tie-by-search-order.cpp"},
        {"python", "right/heap.py", "several/flood-fill-and-ruler.py"},
        {"java", "right/Main.java", "single/straight-line-time.java"}}) {
    add("judge/" + programs.language, 3, [=](benchmark::State& state) {
      race(state,
           {checking("right", programs.right), checking("shrunk", programs.wrong, {"--no-hints"}),
            checking("diagnosed", programs.wrong)},
           false);
    });
  }
  add("judge/hardest", 1, [](benchmark::State& state) {
    race(state,
         {checking("cpp_hang", "single/unreachable-hangs.cpp"),
          checking("python_hang", "saved/waits-for-sealed-fish.py"),
          checking("python_slow", "single/search-per-fish.py"),
          checking("unknown_shrunk", "unlisted/distance-in-a-byte.c", {"--no-hints"}),
          checking("unknown_diagnosed", "unlisted/distance-in-a-byte.c")},
         false);
  });

  add("judge/memory-under-flood", 1, [](benchmark::State& state) {
    while (state.KeepRunning())
      state.counters["megabytes"] = peak_bytes({ours, "check", "--", "yes"}) / (1 << 20);
  });
  return true;
}();

}  // namespace
}  // namespace babyshark
