// Notes for the learner, drawn from C or C++ source, and from what its tools printed.
#pragma once

#include "core/runs.h"

namespace babyshark {

/// The usual reasons why code that builds in Visual Studio does not build here.
std::vector<Note> compile_hints(const std::string& errors);

/// The compiler's warnings of behaviour that is undefined: the first of each kind.
std::vector<std::string> telling_warnings(const std::string& errors);

/// What a sanitized run says is wrong in the file of that name.
std::optional<Finding> read_sanitizer(const std::string& file_name, const std::string& errors);

/// Where each system("pause") starts.
std::vector<std::size_t> find_pauses(std::string_view source);

}  // namespace babyshark
