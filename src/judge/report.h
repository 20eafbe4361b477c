// What the judge found, as data. `view` puts it in words.
#pragma once

#include "core/build_result.h"
#include "core/cause.h"
#include "core/strings.h"
#include "judge/budgets.h"
#include "judge/judged_run.h"
#include "mistakes/comparison.h"
#include "observe/observed.h"
#include "observe/search_work.h"
#include "repair/fix.h"
#include "steps/timeline.h"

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

/// What is known before the program is run.
struct Setting : BuildResult {
  std::string file;           // Or the command.
  std::string patch_path;     // What a patch calls that file.
  std::string_view language;  // As --as takes it, and as people write it. Empty for a command.
  std::string_view language_title;
  std::optional<Note> trouble;  // What kept us from judging. Then the rest means nothing.
  bool is_unsupported = false;  // The trouble is that we do not build its language.
  Limits limits;
  Confinement confinement;
};

/// What the search for a failure came to.
struct Judgement {
  std::optional<JudgedRun> failure;   // Shrunk, and confirmed in a process of its own.
  std::optional<JudgedRun> only_run;  // If the plan has one board, in place of all others.
  std::int64_t boards = 0;            // That were tried.
  std::int64_t boards_left_out = 0;   // Of the usual ones, for want of budget.
  Seconds worst_time{};               // Both over the runs that were made alone.
  std::int64_t worst_memory_kb = 0;
  bool takes_noticeable_time = false;   // If not, it can hardly be doing needless work.
  bool may_shrink_further = false;      // The budget for that ran out.
  bool unstable = false;                // It gave two results on the failure's board.
  bool starts_with_blank_line = false;  // A right answer came after one.
  /// There is no verdict yet: `failure` is a brief run, and the full limit is being waited out.
  bool awaits_limit = false;

  /// The run that the report is about, if there is one.
  const std::optional<JudgedRun>& shown() const { return failure ? failure : only_run; }
  std::optional<Board> board() const {
    return shown() ? std::optional(shown()->board) : std::nullopt;
  }
};

/// Why it fails, or what is amiss in a program that passes.
struct Explanation {
  std::optional<Finding> finding;  // A sanitizer's.
  std::optional<Diagnosis> diagnosis;
  std::optional<Observed> observed;
  std::optional<Cause> cause;
  std::optional<Cause> waste;      // Needless work, whatever the verdict.
  std::optional<SearchWork> work;  // Of a program that passes.
  int stuck_line = 0;  // While a limit is awaited: the loop or the recursion that seems not to end.
  std::optional<Fix> fix;
  std::optional<Timeline> timeline;  // If the plan asked for it.
  std::vector<Note> remarks;
};

/// What came of comparing the program with another version of it.
struct Against {
  struct Needed {
    int line;
    std::optional<JudgedRun> failure;  // With all the others. Empty if that does not build.
  };

  std::string file;
  Verdict verdict = Verdict::AC;  // Of the other version.
  std::optional<JudgedRun> failure;
  int changes = 0;
  std::vector<Needed> needed;  // Empty if they were not looked for, or not found.
  std::string_view why_not;    // The key of a sentence, if so, though the other is accepted.
};

struct Report : Setting, Judgement, Explanation {
  Verdict verdict = Verdict::AC;
  /// That of our fixed copy, if it was judged. The failure and all after it are then the copy's.
  std::optional<Verdict> verdict_if_fixed;
  bool has_hints = true;             // False if the learner is to find the fault alone.
  bool may_search_for_fix = false;   // It has not been done, and can be asked for.
  std::optional<Record> right_hunt;  // On the failing board.
  std::optional<Record> own_hunt;    // The observed meals, so that they can be played.
  std::vector<Stage> out_of_budget;
  std::optional<Against> against;

  bool is_accepted() const { return !trouble && !awaits_limit && verdict == Verdict::AC; }

  /// Whether `fix` is all that it takes for the learner's own file to be accepted.
  bool has_complete_fix() const {
    return fix && fix->is_complete && (fixes.empty() || has_fix_from_other());
  }

  bool has_fix_from_other() const { return against && !against->needed.empty(); }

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

/// Adds the verdict, the notes and the hunts to show, so that `view` has nothing to work out.
Report report_of(const Setting& setting, const Judgement& judgement, const Explanation& explanation,
                 bool has_hints);

}  // namespace babyshark
