// Looks for a fix, by running edited copies of the program as the judge runs the program itself.
// Tested by tests/command/test_fixes.py.
#pragma once

#include "judge/schema_runs.h"
#include "repair/fix.h"

namespace babyshark {

/// What the full check says of a patched program.
struct Recheck {
  std::int64_t boards = 0;
  std::optional<JudgedRun> failure;
};

using CheckInFull = std::function<Recheck(const Subject&)>;

struct FixSearch {
  std::optional<Fix> fix;
  std::optional<Cause> slip;   // This and the next are as in `repair::Found`.
  std::vector<int> promising;  // Their lines.
};

class Fixer {
 public:
  /// Begins to build the copy that has all the edits, beside other work.
  Fixer(const Subject& subject, const std::string& source);

  /// `failures` are of the program as it is, the report's first. Edits near `suspects`, which are
  /// lines, are tried first.
  FixSearch search(const std::vector<JudgedRun>& failures, const std::vector<int>& suspects,
                   const CheckInFull& check_in_full, const Progress& progress) const;

 private:
  /// Builds it. It cannot be run if that fails.
  Subject patched_with(const Fix& fix) const;

  Subject subject_;
  Pending<std::shared_ptr<const BuiltSchema>> built_;
};

}  // namespace babyshark
