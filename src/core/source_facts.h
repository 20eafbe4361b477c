// What the text of a program says of its dealings with all that is outside it. `languages` finds
// these, and the judge holds a failure against them.
#pragma once

#include <string>
#include <vector>

namespace babyshark {

struct Mention {
  std::string name;  // As it is written.
  int line = 0;
};

struct SourceFacts {
  std::vector<Mention> files_written;
  std::vector<Mention>
      imports_from_beside;    // Modules, headers and packages in the learner's folder.
  int crlf_line = 0;          // The first with "\r\n" in a string.
  bool lacks_a_nine = false;  // It is a whole program, and nothing in it could find a 9.
};

/// Whether a program that opens this path leaves the folder that it runs in.
inline bool leads_outside(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || path.find("..") != path.npos ||
         path.find(':') != path.npos;
}

}  // namespace babyshark
