// The edits that might mend a program. To add a kind: write a function that finds where it applies
// and calls `replace`, `insert_after` or `add`, and call it from one of the `propose_` functions.
// If it only swaps one spelling for another, a `Rewrite` will do: see rewrites.cpp.
// Tested by tests/repair/proposals_test.cpp.
#pragma once

#include "repair/edit.h"
#include "repair/names.h"

namespace babyshark::repair {

/// Likeliest first, and no two alike.
std::vector<Edit> propose_edits(const Code& code);

/// No route is nearly so long, nor any hunt.
inline const std::string large_number = "1000000";

/// What the `propose_` functions work with.
struct Proposals {
  const Code& code;
  Names names{code};
  std::vector<Edit> edits;

  /// The learner is shown the line of the first change. An edit to a function that nothing calls
  /// is dropped.
  void add(Cause::Kind kind, Odds odds, std::vector<Change> changes);
  void replace(Cause::Kind kind, Odds odds, Span span, std::string text);
  /// Adds the terminator. What follows a jump goes before it.
  void insert_after(Cause::Kind kind, Odds odds, const Statement& statement,
                    const std::string& text);

  Change replacement(Span span, std::string text) const;
  /// A statement that is made of that code.
  std::string terminated(const std::string& text) const;
  /// Its lines, less their common indentation, and with other text for some of its parts.
  std::string lines_of(const Statement& statement,
                       const std::map<Span, std::string>& parts = {}) const;
  /// False in a function that nothing calls.
  bool is_used(const Statement& statement) const;
  /// Whether it does more than declare, fill in a field, or read input into a plain variable.
  bool is_logic(const Statement& statement) const;
  bool is_print(const Statement& statement) const;
};

inline Change removal(const Statement& statement) {
  return {Change::Kind::remove, &statement, statement.span};
}

void propose_rewrites(Proposals& out);
void propose_operands(Proposals& out);
void propose_conditions(Proposals& out);
void propose_missing(Proposals& out);
void propose_misplaced(Proposals& out);
void propose_scopes(Proposals& out);
void propose_prints(Proposals& out);
void propose_choices(Proposals& out);

}  // namespace babyshark::repair
