// One program that holds all the edits, each behind a switch that is set when it starts: a "mutant
// schema". It is built once, where a build for each edit would take minutes. For `x = a < b;`:
//
//   if (on[7] == 0) { x = a < b; } else if (on[7] == 1) { x = a <= b; } else { x = a > b; }
//
// Tested by tests/repair/schema_test.cpp, and with real compilers by tests/command/test_fixes.py.
#pragma once

#include <map>
#include <set>

#include "repair/edit.h"

namespace babyshark::repair {

/// What one switch chooses among the versions of.
struct Switched {
  enum class Kind { value, statement, block, insertion };

  Kind kind;
  Span span;  // For an insertion, of the statement that it stands beside.
  const Change* inserted = nullptr;

  friend auto operator<=>(const Switched&, const Switched&) = default;
};

class Schema {
 public:
  /// Leaves out the edits that cannot be chosen at run time, such as to the size of a C array.
  Schema(const Code& code, const Edits& edits);

  const std::string& text() const { return text_; }
  const Edits& edits() const { return edits_; }

  /// What goes in `switches_file` for a run with those edits.
  std::string switches(const Edits& edits, int most_ticks) const;
  /// Whether they change the same code, so that only one can be on.
  bool clash(const Edit& a, const Edit& b) const;
  /// Those that a compiler's errors on these lines of the text leave in the clear.
  Edits edits_clear_of(const std::set<int>& lines) const;

 private:
  class Writer;

  struct Switch {
    int index;
    Edits edits;  // It is set to 1 for the first, and so on.
  };

  void write(const Code& code);

  Edits edits_;
  std::map<Switched, Switch> switches_;
  std::map<const Edit*, std::set<Switched>> switched_by_;
  std::string text_;
  std::map<int, Edits> edits_on_line_;
};

}  // namespace babyshark::repair
