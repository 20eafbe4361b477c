#include "languages/compile_error.h"

#include "languages/cited_lines.h"

namespace babyshark {
namespace {

using OutputLines = std::vector<std::string>;
using OutputLine = OutputLines::const_iterator;

/// An indented line quotes the source, which may say anything.
bool is_error(const std::string& line) {
  return !line.starts_with(' ') &&
         (has(line, "error: ") || has(line, "Error: ") || line.starts_with("error["));
}

/// All that a compiler says when its linker has failed. The linker's own lines come before it.
bool is_link_summary(const std::string& line) {
  return line.starts_with("collect2") || has(line, "linker command failed");
}

/// The marks under the code that a warning quotes, or clang's count of warnings.
bool ends_a_warning(const std::string& line) {
  const std::string_view text = trimmed(line);
  return text.starts_with('|') || text.starts_with('^') || text.ends_with(" generated.");
}

CompileError read_link_error(const OutputLines& lines, OutputLine summary) {
  const OutputLine first =
      std::find_if(std::make_reverse_iterator(summary), lines.rend(), ends_a_warning).base();
  // A line that ends in a colon, such as "in function `main':", leads up to the next.
  OutputLines cause;
  OutputLine next = first;
  while (next <= summary && (cause.empty() || cause.back().ends_with(':'))) {
    cause.emplace_back(trimmed(*next++));
    if (has(cause.back(), "warning: ")) cause.clear();
  }
  return {join(cause, " "), join({first, lines.end()}, "\n"),
          static_cast<std::size_t>(next - first)};
}

/// For an error in a library's header: the line that says where the program called into it. GCC
/// prints that before the error, and clang after it.
std::string call_into_header(const std::string& name, const OutputLines& lines, OutputLine error) {
  const auto is_call = [&](const std::string& line) {
    return line.starts_with(name + ":") && (has(line, "from here") || has(line, "requested here"));
  };
  const auto before = std::find_if(std::make_reverse_iterator(error), lines.rend(), is_call);
  const auto after = std::find_if(error, lines.end(), is_call);
  return before != lines.rend() ? *before + "\n" : after != lines.end() ? *after + "\n" : "";
}

CompileError without_line(const std::string& name, const std::string& output) {
  const OutputLines lines = split(output, '\n');
  const OutputLine error = std::find_if(lines.begin(), lines.end(), is_error);
  if (error == lines.end())  // Go has no word for it, and names the package first.
    return {line_around(output, output.starts_with('#') ? output.find('\n') + 1 : 0), output, 2};
  if (is_link_summary(*error)) return read_link_error(lines, error);
  // Python and Node show the place first, and have no warnings.
  if (has(split(*error, ' ')[0], "Error:"))
    return {*error, output, static_cast<std::size_t>(error - lines.begin()) + 1};
  const std::string call =
      error->starts_with(name + ":") ? "" : call_into_header(name, lines, error);
  return {*error, call + join({error, lines.end()}, "\n"), 2};
}

}  // namespace

CompileError read_compile_error(const std::string& name, const std::string& output) {
  CompileError error = without_line(name, output);
  for (const auto cited : {last_line_cited, first_line_cited}) {
    if (const std::optional<Finding> place = cited(name, error.excerpt)) error.line = place->line;
  }
  return error;
}

}  // namespace babyshark
