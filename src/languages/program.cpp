#include "languages/program.h"

#include "core/strings.h"

namespace babyshark {

std::string Program::with_own_name(std::string text) const {
  if (copy_name.empty()) return text;
  if (!folder.empty()) text = replaced(std::move(text), folder, "");
  return replaced(replaced(std::move(text), "\r\n", "\n"), copy_name, own_name);
}

Run Program::interpreted(Run run) const {
  if (!run.succeeded() && !copy_name.empty()) run.finding = read_finding(copy_name, run.err);
  run.err = with_own_name(std::move(run.err));
  return run;
}

const Command& Program::command_for(Way way) const {
  if (way == Way::sanitized) return sanitized;
  if (way != Way::traced) return is_hosted(way) ? host : command;
  if (!traced) traced = build_traced();
  return *traced;
}

}  // namespace babyshark
