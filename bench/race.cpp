#include "race.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>

#include "run/runner.h"

namespace babyshark {
namespace {

/// Made before `main`, while this process is small.
Runner runner(1);

}  // namespace

void race(benchmark::State& state, const std::vector<Contestant>& contestants, bool same_answers) {
  std::vector<std::vector<Seconds>> times(contestants.size());
  std::vector<std::int64_t> checksums(contestants.size());
  while (state.KeepRunning()) {
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      const Seconds start = now();
      checksums[i] = contestants[i].run();
      times[i].push_back(now() - start);
    }
  }
  if (same_answers &&
      std::count(checksums.begin(), checksums.end(), checksums[0]) != std::ssize(checksums)) {
    return state.SkipWithError("the checksums differ");
  }

  const auto median = [&](std::size_t i) {
    std::sort(times[i].begin(), times[i].end());
    return times[i][times[i].size() / 2].count();
  };
  for (std::size_t i = 0; i < contestants.size(); ++i) {
    state.counters[contestants[i].name + "_s"] = median(i);
    if (i > 0) state.counters[contestants[i].name + "_x"] = median(0) / median(i);
  }
  if (same_answers) state.SetLabel("checksum " + std::to_string(checksums[0]));
}

void add(const std::string& name, int rounds, const std::function<void(benchmark::State&)>& body) {
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->Iterations(rounds)
      ->Unit(benchmark::kMillisecond);
}

int spawn_and_wait(const Command& command, const fs::path& input, const fs::path& output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  std::vector<char*> argv(command.size() + 1);
  std::transform(command.begin(), command.end(), argv.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  pid_t pid = 0;
  int status = -1;
  if (posix_spawnp(&pid, command[0].c_str(), &actions, nullptr, argv.data(), environ) == 0)
    waitpid(pid, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

double peak_bytes(const Command& command) {
  return 1024.0 * static_cast<double>(runner
                                          .run({.command = command,
                                                .limits = {Seconds(600), 8192},
                                                .sandbox = {.is_on = false}})
                                          .memory_kb);
}

const fs::path& scratch() { return runner.scratch(); }

}  // namespace babyshark
