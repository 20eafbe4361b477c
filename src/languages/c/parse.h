// Parses C and C++ by recursive descent, without backtracking. It reads no header: a name is a
// variable if the learner declared one, and otherwise may be a type, a template or a function.
// Tested by tests/c_parser_test.cpp.
#pragma once

#include "languages/c/syntax.h"

namespace babyshark::c {

/// A statement that cannot be parsed is opaque. Empty if brackets do not match, or if anything
/// nests more deeply than is safe to recurse.
std::optional<std::vector<Statement>> parse_program(const Lexemes& lexemes);

bool nests_too_deeply(const Lexemes& lexemes);

/// Empty unless the lexemes are exactly one expression.
std::optional<Expression> parse_expression(const Lexemes& lexemes);

}  // namespace babyshark::c
