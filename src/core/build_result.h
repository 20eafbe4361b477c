// What building a program found out. `languages` fills it in, and the judge's report starts from
// it.
#pragma once

#include "core/runs.h"
#include "core/source_facts.h"

namespace babyshark {

struct BuildResult {
  std::string source;  // As the learner wrote it, in UTF-8.
  SourceFacts facts;

  std::string compiler_output;  // Of the source as it was written, if that does not build.
  std::size_t first_error = 0;  // Where in that the cause starts.
  int error_line = 0;           // The line of the source that it names, or 0.
  std::vector<Note> fixes;      // What to change so that it builds.

  std::vector<Note> warnings;  // Of undefined behaviour, which may explain a failure.
  int missing_return = 0;      // The line that one of those says lacks a `return`.
  std::vector<Note> notes;
};

}  // namespace babyshark
