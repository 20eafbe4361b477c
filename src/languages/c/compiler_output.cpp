#include "languages/c/compiler_output.h"

#include "core/strings.h"
#include "languages/cited_lines.h"

namespace babyshark {

std::vector<Note> compile_hints(const std::string& errors, bool is_cpp) {
  for (const std::string sign :
       {"<iostream>", "<cstdio>", "<vector>", "<queue>", "<algorithm>", "using namespace"}) {
    if (!is_cpp && has(errors, sign)) return {{"note.cpp-as-c"}};
  }
  // In the words of GNU's linker, of it on Windows, of Apple's, and of LLVM's.
  for (const char* const sign : {"reference to `main'", "reference to `WinMain",
                                 "\"_main\", referenced", "undefined symbol: main\n"}) {
    if (has(errors, sign)) return {{"note.no-main-function"}};
  }
  return {};
}

std::vector<Note> telling_warnings(const std::string& errors) {
  std::vector<Note> notes;
  for (const char* const kind : {"[-Wreturn-type]", "[-Wuninitialized]", "[-Wmaybe-uninitialized]",
                                 "[-Wsometimes-uninitialized]", "[-Warray-bounds"}) {
    if (has(errors, kind))
      notes.push_back({"note.warning", {line_around(errors, errors.find(kind))}});
  }
  return notes;
}

int missing_return_in(const std::string& file_name, const std::string& errors) {
  for (const std::string& line : split(errors, '\n')) {
    const bool has_none = has(line, "no return statement") ||
                          line.ends_with("does not return a value [-Wreturn-type]");
    if (const std::optional<Finding> place =
            has_none ? first_line_cited(file_name, line) : std::nullopt)
      return place->line;
  }
  return 0;
}

}  // namespace babyshark
