// Contestants take turns within one benchmark, so that their ratio holds on a noisy machine.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>

#include "os/files.h"
#include "run/job.h"

namespace babyshark {

struct Contestant {
  std::string name;
  std::function<std::int64_t()> run;  // Returns a checksum of its answers.
};

/// Reports each one's median time in seconds, and its speed as a multiple of the first one's.
/// With `same_answers`, checksums that differ are an error.
void race(benchmark::State& state, const std::vector<Contestant>& contestants,
          bool same_answers = true);

/// Registers a benchmark of so many rounds.
void add(const std::string& name, int rounds, const std::function<void(benchmark::State&)>& body);

inline const std::string ours = BABYSHARK_BUILD "/babyshark";

/// Runs a program to its end, from one file to another, and returns its exit status.
int spawn_and_wait(const Command& command, const fs::path& input, const fs::path& output);

/// The peak resident memory of a program, started from a process smaller than this one.
double peak_bytes(const Command& command);

/// Removed when the benchmarks end.
const fs::path& scratch();

}  // namespace babyshark
