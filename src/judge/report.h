// What the judge found, as data. `view` puts it in words.
#pragma once

#include "audit/observed.h"
#include "audit/timeline.h"
#include "core/build_result.h"
#include "core/cause.h"
#include "core/strings.h"
#include "judge/budgets.h"
#include "judge/judged_run.h"
#include "mistakes/comparison.h"
#include "repair/fix.h"

namespace babyshark {

struct NamedMistake {
  const Mistake* mistake;
  Mistakes twins;        // Other forms of it that no board told apart.
  bool likely;           // Inferred, or with too little to go on, and not proved.
  Board board;           // Its own smallest.
  bool partial = false;  // It fails on boards that this does not explain.
  std::optional<Cause> cause;
  std::optional<Comparison> comparison;  // On `board`. Every finished report has it.
  bool shows_on_failure = false;         // Alone, it would go wrong on the report's board too.
};

/// What a program does on every board that it was tried on.
enum class Habit { none, prints_nothing, prints_the_same, hangs, crashes };

struct Diagnosis {
  Habit habit = Habit::none;
  std::vector<NamedMistake> named;
  Mistakes model;                // Gives the program's hunts. Empty unless all of it is named.
  std::vector<Mistakes> rivals;  // Sets of different mistakes that fit equally.
  int passing = 0;               // Boards.
  int failing = 0;
  int fresh = 0;            // Those made to test the diagnosis.
  bool unfinished = false;  // Its budget ran out before anything was named.
};

struct Report : BuildResult {
  std::string file;           // Or the command.
  std::string patch_path;     // What a patch calls that file.
  std::string_view language;  // As --as takes it, and as people write it. Empty for a command.
  std::string_view language_title;
  std::optional<Note> trouble;  // What kept us from judging. Then the rest means nothing.
  bool is_unsupported = false;  // The trouble is that we do not build its language.
  Limits limits;
  Confinement confinement;
  /// That of our fixed copy, if it was judged. The failure and all after it are then the copy's.
  std::optional<Verdict> verdict_if_fixed;

  bool has_hints = true;  // False if the learner is to find the fault alone.
  /// There is no verdict yet: `failure` is a brief run, and the full limit is being waited out.
  bool awaits_limit = false;
  int stuck_line = 0;  // Meanwhile, that of the loop or the recursion that seems not to end, or 0.

  std::optional<JudgedRun> only_run;  // If no other board was tried.
  Verdict verdict = Verdict::AC;
  std::int64_t boards = 0;           // Tried in the search for a failure.
  std::int64_t boards_left_out = 0;  // Of the usual ones, for want of budget.
  Seconds worst_time{};              // Both over the runs that were made alone.
  std::int64_t worst_memory_kb = 0;
  std::optional<JudgedRun> failure;
  bool unstable = false;
  std::optional<Finding> finding;
  std::optional<Diagnosis> diagnosis;
  std::optional<Record> right_hunt;  // On the failing board.
  std::optional<Observed> observed;
  std::optional<Record> own_hunt;  // The observed meals, so that they can be played.
  std::optional<Cause> cause;
  std::optional<Fix> fix;
  bool may_search_for_fix = false;   // It has not been done, and can be asked for.
  std::optional<Cause> waste;        // Needless work, whatever the verdict.
  std::optional<Timeline> timeline;  // If the plan asked for it.
  std::vector<Stage> out_of_budget;

  bool is_accepted() const { return !trouble && !awaits_limit && verdict == Verdict::AC; }

  /// Whether `fix` is all that it takes for the learner's own file to be accepted.
  bool has_complete_fix() const { return fix && fix->is_complete && fixes.empty(); }

  /// The board that it fails on, or else the only one that was tried.
  std::optional<Board> board() const {
    const std::optional<JudgedRun>& run = failure ? failure : only_run;
    return run ? std::optional(run->board) : std::nullopt;
  }

  /// The line to look at first, or 0.
  int blamed_line() const {
    if (error.line != 0) return error.line;
    return cause ? cause->line() : finding ? finding->line : stuck_line;
  }

  std::vector<Note> all_notes() const {
    std::vector<Note> all = fixes;
    all.insert(all.end(), warnings.begin(), warnings.end());
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
  }

  /// A line of the source, counted from 1, without the space around it.
  std::string code_on(int line) const {
    const std::vector<std::string> lines = split(source, '\n', line + 1);
    return line > 0 && line <= std::ssize(lines) ? std::string(trimmed(lines[line - 1])) : "";
  }
};

}  // namespace babyshark
