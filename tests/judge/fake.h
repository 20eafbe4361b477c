// A program that exists only as a function, for testing the judge without a process or a clock.
#pragma once

#include "boards.h"
#include "judge/check.h"

namespace babyshark {

using namespace std::chrono_literals;

inline Run printing(std::int64_t answer, Seconds cpu = 1ms) {
  return {{.cpu = cpu}, std::to_string(answer) + "\n"};
}

/// What a program with these mistakes does.
inline Run simulated(const Mistakes& set, const Board& board) {
  const Outcome outcome = predict(rules_with(set), board).outcome;
  if (outcome.kind == Outcome::Kind::crash) return {{.code = 1, .cpu = 1ms}, "", "is empty"};
  return printing(outcome.seconds, outcome.kind == Outcome::Kind::hang ? Seconds(1e6) : 1ms);
}

struct Fake {
  std::function<Run(const Board&, bool hosted)> behave;
  bool has_host = true;
  int alone = 0;  // Runs.
  int hosted = 0;
  Seconds spent{};

  Subject subject() {
    const auto run_tasks = [this](std::span<const Task> tasks, Way way, const Take& take) {
      if (way != Way::alone && way != Way::hosted) return;
      const bool in_host = has_host && way == Way::hosted;
      for (std::size_t i = 0; i < tasks.size(); ++i) {
        Run run = behave(board_of(tasks[i].input), in_host);
        if (run.cpu > tasks[i].limits.cpu)
          run = {{.end = Usage::End::too_slow, .cpu = tasks[i].limits.cpu}};
        run.hosted = in_host;
        ++(in_host ? hosted : alone);
        spent += run.cost();
        if (!take(i, run)) return;
      }
    };
    return {run_tasks, {}, 1ms};
  }

  Report check(const Plan& plan = {}) { return babyshark::check(subject(), plan, {}, {}); }

  static void no_progress(Stage /*stage*/, std::int64_t /*runs*/) {}
};

inline Fake fake_with(std::initializer_list<std::string_view> names) {
  Mistakes set;
  for (const std::string_view name : names) set.push_back(find_mistake(name));
  return {[set](const Board& board, bool /*hosted*/) { return simulated(set, board); }};
}

inline std::vector<std::string> names_in(const Report& report) {
  std::vector<std::string> names;
  for (const NamedMistake& named : report.diagnosis.value_or(Diagnosis{}).named)
    names.push_back(named.mistake->short_name());
  return names;
}

}  // namespace babyshark
