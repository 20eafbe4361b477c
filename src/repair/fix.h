// A change to a program that running it has shown to be an improvement.
#pragma once

#include "core/cause.h"

namespace babyshark {

/// Lines that take the place of others. Each has its own line end, if the file has one there.
struct Hunk {
  int first = 0;  // Counted from 0.
  int removed = 0;
  std::vector<std::string> added;
};

struct Patch {
  std::vector<Hunk> hunks;  // In order, and apart.
  std::string result;       // The whole source, with them.
};

struct Fix {
  Patch patch;
  std::vector<Cause> causes;  // One for each edit. Faults of logic come before a debug print.
  bool is_complete = false;   // The full check accepts the result.
  std::int64_t boards = 0;    // That it was tried on.
  /// Of those, if it is not complete. None that passed before fails now.
  int passed_before = 0;
  int passed = 0;
};

}  // namespace babyshark
