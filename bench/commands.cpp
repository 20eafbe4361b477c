// Whole processes, from start to exit.
#include <fstream>

#include "race.h"
#include "workloads.h"

namespace babyshark {
namespace {

fs::path saved(const std::vector<Board>& boards) {
  fs::path path = scratch() / "boards";
  std::ofstream file(path);
  for (const Board& board : boards) file << to_text(board);
  return path;
}

/// Its checksum is the sum of the numbers that it prints.
Contestant summed(const std::string& name, const Command& command, const fs::path& input) {
  return {name, [=] {
            const fs::path output = scratch() / "answers";
            std::int64_t sum = spawn_and_wait(command, input, output);
            const std::string text = read_file(output, 1 << 20);
            for (char* at = const_cast<char*>(text.c_str()); at[0] != '\0' && at[1] != '\0';)
              sum += std::strtoll(at, &at, 10);
            return sum;
          }};
}

/// Its checksum is its exit status.
Contestant timed(const std::string& name, const Command& command, const fs::path& input) {
  return {name, [=] { return spawn_and_wait(command, input, "/dev/null"); }};
}

[[maybe_unused]] const bool registered = [] {
  for (const auto& shape : {std::pair{20'000, 20}, {1, 2000}}) {
    for (const int fill : {100, shape.second == 20 ? 50 : 30, shape.second == 20 ? 10 : 1}) {
      add("process/" + std::to_string(shape.first) + "-of-" + std::to_string(shape.second) + "/" +
              std::to_string(fill) + "%",
          9, [=](benchmark::State& state) {
            const fs::path input = saved(random_boards(shape.first, shape.second, fill));
            race(state, {summed("tuned", {BABYSHARK_BUILD "/bench/tuned_main"}, input),
                         summed("ours", {ours}, input)});
          });
    }
  }

  add("process/start", 1001, [](benchmark::State& state) {
    const fs::path input = saved(random_boards(1, 20, 100));
    race(state,
         {timed("ours", {ours}, input), timed("empty", {BABYSHARK_BUILD "/bench/empty"}, input)});
  });

  add("process/other-commands", 51, [](benchmark::State& state) {
    const fs::path input = saved(random_boards(1, 20, 100));
    race(state,
         {timed("explain", {ours, "explain"}, input), timed("solve", {ours}, input),
          timed("html", {ours, "replay", "--html", "/dev/null"}, input),
          timed("gen", {ours, "gen", "dense"}, input), timed("mistakes", {ours, "mistakes"}, input),
          timed("export", {ours, "export", "--force", scratch() / "tests"}, input)});
  });

  add("memory/10000", 1, [](benchmark::State& state) {
    while (state.KeepRunning())
      state.counters["bytes_a_cell"] =
          peak_bytes({ours, saved(random_boards(1, 10'000, 100))}) / 1e8;
  });

  for (const std::string kind : {"edit", "step"}) {
    add("page/" + kind, 1, [=](benchmark::State& state) {
      const fs::path output = scratch() / "milliseconds";
      while (state.KeepRunning()) {
        if (spawn_and_wait({"node", "bench/page.js", BABYSHARK_BUILD, kind}, "/dev/null", output) !=
            0)
          return state.SkipWithError("the browser failed");
      }
      std::ifstream(output) >> state.counters["median_ms"].value >> state.counters["p95_ms"].value;
      state.counters["of_a_frame"] = state.counters["p95_ms"] / (1000.0 / 60);
    });
  }

  for (const std::string file :
       {"examples/first_try.py", "tests/solutions/faults/start-from-loop-counters.py",
        "tests/solutions/several/flood-fill-and-ruler.py"}) {
    add("page/check/" + fs::path(file).filename().string(), 1, [=](benchmark::State& state) {
      const fs::path output = scratch() / "seconds";
      while (state.KeepRunning()) {
        if (spawn_and_wait({"node", "bench/check.js", file}, "/dev/null", output) != 0)
          return state.SkipWithError("the browser failed");
      }
      std::ifstream(output) >> state.counters["page_s"].value >> state.counters["command_s"].value;
      state.counters["as_long"] = state.counters["page_s"] / state.counters["command_s"];
    });
  }
  return true;
}();

}  // namespace
}  // namespace babyshark
