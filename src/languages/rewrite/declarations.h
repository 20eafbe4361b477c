// The variables that a statement or a list of parameters declares.
#pragma once

#include <string>

#include "languages/rewrite/code.h"

namespace babyshark {

struct Variable {
  std::string name;
  int at = 0;          // Its token, which tells it from others of that name.
  int dimensions = 0;  // The pairs of square brackets after it.
  bool has_value = true;
};

/// For C, C++ and Java: a type, and then names. Empty for any other statement.
std::vector<Variable> typed_declaration(const Code& code, int from, int to);
std::vector<Variable> typed_parameters(const Code& code, int from, int to);

/// For JavaScript: names and patterns, each maybe with a value.
std::vector<Variable> bound_names(const Code& code, int from, int to);

}  // namespace babyshark
