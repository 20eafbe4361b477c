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

std::vector<Note> telling_warnings(const std::string& file_name, const std::string& errors) {
  const std::vector<std::string> lines = split(errors, '\n');
  std::vector<Note> notes;
  for (const char* const kind : {"[-Wreturn-type]", "[-Wuninitialized]", "[-Wmaybe-uninitialized]",
                                 "[-Wsometimes-uninitialized]", "[-Warray-bounds"}) {
    // One in a library's header names no line that the learner could change.
    const auto own = std::find_if(lines.begin(), lines.end(), [&](const std::string& line) {
      return line.starts_with(file_name + ":") && has(line, kind);
    });
    if (own != lines.end()) notes.push_back({"note.warning", {*own}});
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
