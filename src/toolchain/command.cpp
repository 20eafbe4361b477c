#include "toolchain/command.h"

#include "core/strings.h"
#include "toolchain/installation.h"

namespace babyshark {
namespace {

/// What may be a name, in a word such as a shell's script, a class path or --flag=FILE.
std::vector<std::string> names_within(std::string word) {
  std::replace_if(
      word.begin(), word.end(),
      [](char c) {
        return has("\t\r\n;&|<>()'\"`=:", {&c, 1});
      },
      ' ');
  std::vector<std::string> names = split(word, ' ');
  std::erase(names, "");
  return names;
}

/// The rest of its first line, if the file starts with "#!".
std::string interpreter_line(const fs::path& script) {
  std::string start(256, '\0');
  start.resize(
      std::max<std::ptrdiff_t>(0, read_some(open_file(script, Access::read).get(), start)));
  return start.starts_with("#!") ? line_around(start, 0).substr(2) : "";
}

void allow_names_within(Tools& tools, const std::string& word) {
  for (const std::string& name : names_within(word)) {
    const fs::path path = name;
    if (path.is_absolute()) allow_reading(tools.sandbox(), path);
    if (path.is_absolute() || !path.has_parent_path()) tools.find(name);
  }
}

void allow_file(Sandbox& sandbox, const fs::path& path) {
  allow_reading(sandbox, path);
  // The home is never opened as a whole, but `java -cp . Main` may well be typed there.
  for (const std::string& file : expand_wildcards((path / "*.class").string())) {
    if (!is_link(file) &&
        std::count(sandbox.readable.begin(), sandbox.readable.end(), path.string()) == 0)
      allow_reading(sandbox, file);
  }
  if (path.extension() != ".dll") return;
  for (const char* const settings : {".runtimeconfig.json", ".deps.json"})
    allow_reading(sandbox, fs::path(path).replace_extension(settings));
}

}  // namespace

LocalProgram adopt(Runner& runner, Command command, bool is_confined) {
  Tools tools(runner, {.is_on = is_confined});
  const std::string tool = tools.find(command[0]);
  if (tool.empty() && !tools.broken().empty()) throw broken_tool(tools.broken());
  if (tool.empty()) throw Trouble{{"trouble.no-command", {command[0]}}};
  command[0] = tool;
  allow_names_within(tools, interpreter_line(tool));
  for (std::string& word : std::span(command).subspan(1)) {
    if (std::error_code ignored; fs::exists(word, ignored)) {
      word = fs::absolute(word).string();
      allow_file(tools.sandbox(), word);
    } else {
      allow_names_within(tools, word);
    }
  }
  Program program;
  program.command = command;
  return {[sandbox = tools.sandbox()] { return sandbox; }, program};
}

}  // namespace babyshark
