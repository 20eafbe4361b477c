// Reads what GCC and clang print.
#pragma once

#include "core/runs.h"

namespace babyshark {

/// For errors that we cannot fix.
std::vector<Note> compile_hints(const std::string& errors, bool is_cpp);

/// The compiler's warnings of behaviour that is undefined: the first of each kind.
std::vector<Note> telling_warnings(const std::string& file_name, const std::string& errors);

/// The end of a function that the compiler says has no `return` at all, or 0.
int missing_return_in(const std::string& file_name, const std::string& errors);

}  // namespace babyshark
