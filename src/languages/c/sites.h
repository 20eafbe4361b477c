// The table of a program's sites, and the text that each shows.
#pragma once

#include "languages/c/lexemes.h"
#include "trace/events.h"

namespace babyshark::c {

/// The span as the learner wrote it, on one line, in UTF-8. Within a macro, as that expands.
std::string text_of(std::string_view source, const Lexemes& lexemes, Span span);

/// C++ that defines `sites` of tracer.h. The first site has id 1. `preface` is records of
/// trace/events.h to stand before the declarations.
std::string define_sites(const std::vector<Site>& sites, std::string_view preface);

}  // namespace babyshark::c
