// The languages that we can build and run, as one table.
#pragma once

#include <span>

#include "judge/process.h"

namespace babyshark {

using Command = std::vector<std::string>;

struct Language {
  std::string_view name;                     // As --as takes it.
  std::string_view title;                    // As people write it.
  std::vector<std::string_view> extensions;  // Our copy of the source takes the first.
  /// Both run a program from PATH, where "a|b" is the first one found. In them, {source} is our
  /// copy, {folder} holds it, {class} has Java's main, {memory} is the limit in MB, and {printed}
  /// is the line that the build printed.
  Command build;
  Command run;
  std::string_view package;  // What Debian calls the tools.
  Limits limits;
  Seconds start_cost;  // Of a typical run on a tiny board.
  bool c_family = false;
};

std::span<const Language> languages();

/// Null if there is none.
const Language* find_language(std::string_view name);
const Language* language_of(const fs::path& file);

/// The full path of the first of "a|b" that can be run, or nothing.
std::string find_tool(std::string_view names);

}  // namespace babyshark
