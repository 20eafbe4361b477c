// A learner's file as a program. Tested by tests/command/test_sources.py.
#pragma once

#include "core/notebook.h"
#include "os/files.h"

namespace babyshark {

struct SavedSource {
  std::string bytes;  // Of a notebook, its code cells in order, in UTF-8.
  std::vector<NotebookCell> cells;
};

/// A notebook has room for its pictures too.
std::size_t most_bytes_of(const fs::path& file);

/// Throws `Trouble` for a notebook that cannot be read, or is not of Python.
SavedSource read_source(const fs::path& file);

}  // namespace babyshark
