// Where a program's error output points in the file of a given name.
#pragma once

#include <cstdlib>

#include "core/runs.h"
#include "core/strings.h"

namespace babyshark {

/// For a trace that starts with the innermost call, as in "Main.java:12".
inline std::optional<Finding> first_line_cited(const std::string& name, const std::string& errors) {
  const std::size_t at = errors.find(name + ":");
  const long line = at != npos ? std::strtol(&errors[at + name.size() + 1], nullptr, 10) : 0;
  return line > 0 ? std::optional(Finding{static_cast<int>(line)}) : std::nullopt;
}

/// Python's traceback ends with it.
inline std::optional<Finding> last_line_cited(const std::string& name, const std::string& errors) {
  const std::size_t at = errors.rfind(name + "\", line ");
  if (at == npos) return std::nullopt;
  return first_line_cited(name, replaced(errors.substr(at), "\", line ", ":"));
}

}  // namespace babyshark
