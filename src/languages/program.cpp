#include "languages/program.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// Node follows an error with many frames of its own, which would push it out of a report.
std::string without_frames_of_node(const std::string& errors) {
  if (!has(errors, "node:")) return errors;
  std::vector<std::string> lines = split(errors, '\n');
  std::erase_if(lines, [](const std::string& line) {
    return line.starts_with("    at ") && (has(line, "(node:") || has(line, " node:")) &&
           !line.ends_with('{');
  });
  return join(lines, "\n");
}

}  // namespace

std::string Program::with_own_name(std::string text) const {
  if (copy_name.empty()) return text;
  if (!folder.empty()) text = replaced(std::move(text), folder, "");
  return replaced(replaced(std::move(text), "\r\n", "\n"), copy_name, own_name);
}

Run Program::interpreted(Run run) const {
  if (!run.succeeded() && !copy_name.empty()) run.finding = read_finding(copy_name, run.err);
  run.err = with_own_name(without_frames_of_node(run.err));
  return run;
}

std::set<int> Program::lines_with_errors() const {
  std::set<int> lines;
  for (const std::string& line : split(compiler_output, '\n')) {
    for (const auto read : {first_line_cited, last_line_cited}) {
      if (const std::optional<Finding> place = read(own_name, line)) lines.insert(place->line);
    }
  }
  return lines;
}

const Command& Program::command_for(Way way) const {
  if (way == Way::alone || way == Way::hosted) return is_hosted(way) ? host : command;
  std::optional<Command>& copy = way == Way::traced ? traced : sanitized;
  if (!copy) copy = way == Way::traced ? build_traced() : build_sanitized();
  return *copy;
}

}  // namespace babyshark
