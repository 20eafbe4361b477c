// Notes for the learner, drawn from what a C or C++ compiler or its sanitizers printed.
#pragma once

#include "judge/report.h"
#include "judge/source.h"

namespace babyshark {

/// The usual reasons why code that builds in Visual Studio does not build here.
std::vector<Note> compile_hints(const std::string& errors);

/// What a sanitized run says is wrong, and on which line.
std::optional<Note> read_sanitizer(const Source& source, const std::string& errors);

}  // namespace babyshark
