// What building a program found out. `languages` fills it in, and the judge's report starts from
// it.
#pragma once

#include "core/notebook.h"
#include "core/runs.h"
#include "core/source_facts.h"

namespace babyshark {

/// What a compiler's or a linker's output comes down to.
struct CompileError {
  std::string cause;               // The line that names it.
  std::string excerpt;             // The output less the warnings before the error.
  std::size_t lines_to_cause = 0;  // So many lines of the excerpt have all of the cause in them.
  int line = 0;                    // Of the source, if one is named.
};

/// An error that solutions in some language often meet as they run.
struct KnownError {
  std::string_view words;    // In its message.
  std::string_view meaning;  // The key of a phrase that says what it means on its line.
  std::string_view context;  // Anywhere in the error output. It may be empty.
};

enum class Tracing { no_tracer, possible, source_too_large };

struct BuildResult {
  std::string source;               // As the learner wrote it, in UTF-8.
  std::string saved;                // The bytes of their file. Of a notebook, its code.
  std::vector<NotebookCell> cells;  // If it is a notebook.
  SourceFacts facts;
  Tracing tracing = Tracing::no_tracer;
  std::span<const KnownError> known_errors;  // The first that fits is meant.

  std::string compiler_output;  // Of the source as it was written, if that does not build.
  CompileError error;
  std::vector<Note> fixes;  // What to change so that it builds.

  std::vector<Note> warnings;  // Of undefined behaviour, which may explain a failure.
  int missing_return = 0;      // The line that one of those says lacks a `return`.
  std::vector<Note> notes;
};

}  // namespace babyshark
