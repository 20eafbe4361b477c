// Runs a program's schema (see repair/schema.h) on the boards that edits are tried on.
#pragma once

#include "judge/trial.h"
#include "repair/schema.h"
#include "repair/search.h"

namespace babyshark {

/// The copy of a program that holds all its edits.
struct BuiltSchema {
  /// Leaves out the edits that the compiler refuses.
  BuiltSchema(const Rebuilder& rebuilder, std::string text);

  std::string source;
  repair::Code code;
  std::vector<repair::Edit> edits;
  std::optional<repair::Schema> schema;
  RunTasks run;  // Empty if it could not be built.
};

class SchemaRuns {
 public:
  /// `failures` are of the program as it is, the report's first. Constraint: `built` can be run.
  SchemaRuns(const BuiltSchema& built, int memory_mb, const std::vector<JudgedRun>& failures,
             Progress progress);

  /// Those that it is known to fail on, and then the ladder.
  const std::vector<Board>& boards() const { return boards_; }
  void add_first(const Board& board) { boards_.insert(boards_.begin(), board); }
  /// What a run on each counts for in the search's budget.
  std::vector<int> costs() const;

  std::vector<repair::Result> run(std::span<const repair::Attempt> attempts);
  /// Once this holds, nothing is run, and every result is `endless`.
  bool is_out_of_time() const { return time_taken_ > longest_repair; }

 private:
  const BuiltSchema& built_;
  Limits limits_;
  Progress progress_;
  std::vector<Board> boards_;
  int slowness_ = 1;  // How many times the usual ticks a run gets.
  std::int64_t runs_ = 0;
  Seconds time_taken_{};
};

}  // namespace babyshark
