// One small edit to a program: what it changes, and what fault it would mend.
#pragma once

#include "repair/code.h"

namespace babyshark::repair {

struct Change {
  enum class Kind {
    replace,
    remove,
    insert_before,
    insert_after,
    declare,  // Inserts a new variable before the statement. Alone, that changes nothing.
  };

  Kind kind;
  const Statement* statement;
  Span span;  // What is replaced or removed.
  /// It may have several lines. A tab at the start of one is a level of indentation.
  std::string text;
};

struct Edit {
  Cause::Kind kind;
  Odds odds;
  std::vector<Change> changes;
  int line;  // To show the learner.
};

/// Each edit of a statement costs a copy of it.
inline constexpr int most_statement_tokens = 250;

using Edits = std::vector<const Edit*>;

}  // namespace babyshark::repair
