// The judge: looks for a board that a program fails on, shrinks it, and asks why.
// It does no I/O and reads no clock. Tested by tests/judge/check_test.cpp.
#pragma once

#include "judge/report.h"
#include "judge/trial.h"

namespace babyshark {

/// A friend's correction, a chatbot's rewrite, or an earlier commit.
struct OtherVersion {
  std::string file;
  std::string text;
  Syntax syntax = Syntax::c;
};

struct Plan {
  std::vector<Board> own_boards;
  std::uint64_t seed = 1;
  std::optional<Board> only_board;      // To be run and traced, in place of all others.
  std::vector<Board> earlier_failures;  // Of the program before its last change. Tried first.
  std::optional<OtherVersion> other;
  bool diagnose = true;
  bool wants_timeline = false;
  /// Asked after all the usual boards are passed, and then after each further batch.
  std::function<bool()> wants_more = [] { return false; };
};

/// Told of a check as it goes on.
struct Listener {
  Progress progress = [](Stage, std::int64_t) {};
  /// Of each of the plan's earlier failures. These runs have no part in the report.
  std::function<void(const JudgedRun&)> rechecked = [](const JudgedRun&) {};
  /// Once the verdict and a board are known, before any fix is.
  std::function<void(const Report&)> judged = [](const Report&) {};
  /// Of a run that seems not to end, with `Report::awaits_limit`: first its board, and then again
  /// if a line is found.
  std::function<void(const Report&)> waiting = [](const Report&) {};
  /// That run has ended after all.
  std::function<void()> ended_after_all = [] {};
  /// Before the search for a fix: what can be told if there is no time to end that.
  std::function<void(const Report&)> explained = [](const Report&) {};
};

/// If building the program left nothing to run, `subject.run` is empty.
Report check(const Subject& subject, const Plan& plan, const Setting& setting,
             const Listener& listener);

}  // namespace babyshark
