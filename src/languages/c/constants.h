// What can be known of an expression before the program runs.
#pragma once

#include "languages/c/syntax.h"

namespace babyshark::c {

/// The value of a whole number made of literals, enumerators and limits such as INT_MAX. Empty for
/// anything else, and for arithmetic whose outcome depends on the types.
std::optional<long long> constant_value(const Lexemes& lexemes, const Expression& expression);

/// Whether the compiler may need it as a constant expression. If so, it has no side effects.
bool is_constant(const Lexemes& lexemes, const Expression& expression);

/// Without the parentheses around it.
const Expression& ungrouped(const Expression& expression);

}  // namespace babyshark::c
