// How a language writes the little that repair/ has to read or write in it. Each language's own is
// in languages/*/spelling.cpp.
#pragma once

#include "core/cause.h"
#include "text/tokens.h"

namespace babyshark {

/// How likely an edit is to be the fix. Likelier ones are tried first, and win ties.
enum class Odds {
  evident,  // What it replaces is a mistake on any board, as `x == 0` is as a statement.
  likely,   // Learners often make this slip, and it applies in few places, as `<` for `<=`.
  fair,     // The usual choice.
  slim,     // It applies in many places, or can pass boards by switching code off.
};

/// An edit that needs no knowledge of the program. In `from`, tokens have spaces between them, and
/// an operator such as `//` is one token: `is_operator` in repair/code.cpp lists those.
/// `$a` to `$c` each stand for an operand, such as `sea[r][c]`, `$n` for one that is a number, `$*`
/// for the rest of a pair of brackets, `$"` for a string, and `^` and `$;` for the start and the
/// end of a statement. Of `if ( ... )`, only the inside is replaced.
struct Rewrite {
  std::string_view from;
  std::string_view to;
  Cause::Kind kind;
  Odds odds;
};

struct Spelling {
  Syntax syntax = Syntax::c;
  std::string_view both = " && ", either = " || ", negation = "!";
  std::string_view yes = "true", no = "false";
  std::string_view terminator = ";";     // Of a statement.
  std::string_view number_type = "int";  // What declares a whole number.
  /// The statements that write to standard output begin with one of these.
  std::vector<std::string_view> prints;
  std::vector<Rewrite> rewrites;
  /// Statements that may be missing for a list or a queue `$a`, each after the call that adds to
  /// it.
  std::vector<std::pair<std::string_view, std::string_view>> list_statements;
  /// Sorts the list `$a` by `$b`, which is `key` for each field # of an item. It may be empty.
  std::string_view sort, key, key_separator;

  bool refuses_unset_variables = false;

  /// In a schema, the array of switches and the call that counts a loop's round: see core/runs.h.
  std::string_view switches, tick;
  /// A run gets at least twice so many ticks for each cell that a plain solution looks at, which
  /// takes it some 8.
  int ticks_per_cell = 150;
};

}  // namespace babyshark
