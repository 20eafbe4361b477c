// What is drawn from C or C++ source, and from what its tools printed.
#pragma once

#include "languages/fixes.h"

namespace babyshark {

/// The usual reasons why code that builds in Visual Studio does not build here.
void fix_c(FixedSource& source, const std::string& errors, bool is_cpp);

/// For errors that we cannot fix.
std::vector<Note> compile_hints(const std::string& errors, bool is_cpp);

/// Where the line of the first error starts.
std::size_t first_error_in(const std::string& errors);

/// The compiler's warnings of behaviour that is undefined: the first of each kind.
std::vector<Note> telling_warnings(const std::string& errors);

/// The end of a function that the compiler says has no `return` at all, or 0.
int missing_return_in(const std::string& file_name, const std::string& errors);

/// What a sanitized run says is wrong in the file of that name.
std::optional<Finding> read_sanitizer(const std::string& file_name, const std::string& errors);

/// system("pause") would print and wait on Windows. False if there was none.
bool drop_pauses(std::string& source);

/// With the names that are free in C, and taken in C++, changed.
std::string as_cpp(std::string source);

}  // namespace babyshark
