// The judge, on the learners' programs in tests/solutions.
#include <atomic>
#include <map>
#include <thread>

#include "cli/judging.h"
#include "race.h"
#include "run/runner.h"

namespace babyshark {
namespace {

/// A whole check, and the time that each stage adds to it. Work beside a stage is not counted.
void time_check(benchmark::State& state, const std::string& file) {
  std::map<std::string, std::vector<double>> times;
  while (state.KeepRunning()) {
    Runner runner(available_cores());
    std::map<std::string, Seconds> spent;
    Seconds last = now();
    Stage stage = Stage::building;
    const Progress progress = [&](Stage next, std::int64_t) {
      const Seconds passed = now() - last;
      last += passed;
      spent[std::string(budget_of(std::exchange(stage, next)).name)] += passed;
      spent["whole"] += passed;
    };
    check_file(runner, "tests/solutions/" + file, {}, {progress});
    progress(Stage::building, 0);
    for (const auto& [name, time] : spent) times[name].push_back(time.count());
  }
  for (auto& [name, list] : times) {
    std::sort(list.begin(), list.end());
    state.counters[name] = list[list.size() / 2];
  }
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
          return Job{.command = trivial,
                     .input = "2\n1 9\n0 0\n",
                     .sandbox = {.readable = trivial, .may_inspect_itself = false}};
        },
        [&](std::size_t, const Run& run) {
          succeeded += run.succeeded() ? 1 : 0;
          return true;
        });
    return succeeded;
  };
  race(state, {{"bare", bare}, {"ours", judged}});
}

/// Thirty members, against their own checks with one to a core.
void race_group(benchmark::State& state) {
  const fs::path folder = scratch() / "group";
  const std::vector<fs::path> kinds = {"right/heap.py", "right/Main.java", "right/padded-board.c",
                                       "single/equal-blocks.js",
                                       "faults/start-from-loop-counters.py"};
  std::vector<std::string> files;
  for (std::size_t member = 0; member < 30; ++member) {
    const fs::path& kind = kinds[member % kinds.size()];
    const fs::path file =
        folder / ("member" + as_text(member)) / ("16236" + kind.extension().string());
    fs::create_directories(file.parent_path());
    fs::copy_file("tests/solutions" / kind, file, fs::copy_options::overwrite_existing);
    files.push_back(file);
  }
  const auto apart = [&] {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> cores(available_cores());
    for (std::jthread& core : cores) {
      core = std::jthread([&] {
        for (std::size_t i = 0; (i = next++) < files.size();)
          spawn_and_wait({ours, "check", files[i]}, "/dev/null", "/dev/null");
      });
    }
    return 1;
  };
  race(state, {{"checks", apart},
               {"group", [&] {
                  return spawn_and_wait({ours, "group", folder}, "/dev/null", "/dev/null");
                }}});
}

void race_sandbox(benchmark::State& state, const std::string& file) {
  const auto check = [&](const Command& flags) {
    return [=] {
      return spawn_and_wait(Command{ours, "check", "tests/solutions/" + file} + flags, "/dev/null",
                            "/dev/null");
    };
  };
  race(state, {{"open", check({"--no-sandbox"})}, {"confined", check({})}});
}

[[maybe_unused]] const bool registered = [] {
  for (const std::string file :
       {"right/padded-board.c", "right/sorted-candidates.cpp", "right/heap.py", "right/Main.java",
        "right/shark-object.js", "single/tie-by-search-order.cpp"})
    add("sandbox/" + file, 9, [=](benchmark::State& state) { race_sandbox(state, file); });
  add("judge/group", 1, race_group);
  add("judge/2000-runs", 7, race_spawning);

  for (const std::string file :
       {"right/sorted-candidates.cpp", "right/heap.py", "right/Main.java", "right/shark-object.js",
        "single/tie-by-search-order.cpp", "several/flood-fill-and-ruler.py",
        "single/straight-line-time.java", "single/equal-blocks.js", "single/unreachable-hangs.cpp",
        "saved/waits-for-sealed-fish.py", "single/search-per-fish.py",
        "unlisted/distance-in-a-byte.c"}) {
    add("judge/" + file, 3, [=](benchmark::State& state) { time_check(state, file); });
  }

  add("judge/memory-under-flood", 1, [](benchmark::State& state) {
    while (state.KeepRunning())
      state.counters["megabytes"] = peak_bytes({ours, "check", "--", "yes"}) / (1 << 20);
  });
  return true;
}();

}  // namespace
}  // namespace babyshark
