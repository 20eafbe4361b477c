#include "toolchain/tools.h"

#include "core/strings.h"
#include "languages/compile_error.h"
#include "os/programs.h"
#include "toolchain/installation.h"
#include "toolchain/platform.h"

namespace babyshark {
namespace {

/// How to make a tool tell where it really is.
struct Question {
  Command arguments;
  std::string_view label;  // The answer follows it. If empty, the answer is the first line.
  std::string_view path;  // From the answer to the tool's folder. If empty, the answer is the tool.
};

bool is_python(const std::string& name) {
  return name == "py" || name.starts_with("python") || name.starts_with("pypy");
}

std::optional<Question> question_for(const std::string& name) {
  // Python also tells where its libraries are, and the user's own packages.
  if (is_python(name))
    return Question{{"-S", "-c",
                     "import site, sys; print(sys.executable, sys.base_prefix, site.getuserbase(), "
                     "site.getusersitepackages(), sep='\\n')"}};
  if (name == "node" || name == "nodejs") return Question{{"-p", "process.execPath"}};
  if (name == "rustc") return Question{{"--print", "sysroot"}, "", "bin"};
  if (name == "go") return Question{{"env", "GOROOT"}, "", "bin"};
  if (name == "java")
    return Question{{"-XshowSettings:properties", "-version"}, "java.home = ", "bin"};
  if (name == "javac")
    return Question{{"-J-XshowSettings:properties", "-version"}, "java.home = ", "bin"};
  return std::nullopt;
}

/// A script, a link to a program of another name, or one of the system's stubs.
bool may_be_a_shim(const fs::path& tool) {
  std::string start(2, '\0');
  read_some(open_file(tool, Access::read).get(), start);
  return start == "#!" || fs::canonical(tool).stem() != tool.stem() ||
         tool.parent_path() == local_platform().stub_folder;
}

/// Empty if the answer leads to no program.
std::string tool_in(const Run& run, const Question& question, const fs::path& name) {
  const std::string text = run.out + run.err;
  if (!has(text, question.label)) return "";
  const std::string rest = text.substr(text.find(question.label) + question.label.size());
  const fs::path answer = trimmed(line_around(rest, 0));
  if (!answer.is_absolute()) return "";
  if (question.path.empty()) return runnable(answer).string();
  // Java 8 gives the jre folder inside its own.
  const fs::path home = answer.filename() == "jre" ? answer.parent_path() : answer;
  return runnable(home / question.path / name).string();
}

void allow_python_libraries(Sandbox& sandbox, const std::string& answer) {
  const std::vector<std::string> lines = split(replaced(answer, "\r", ""), '\n');
  if (lines.size() < 4) return;
  allow_prefix(sandbox, lines[1]);
  sandbox.variables.push_back("PYTHONUSERBASE=" + lines[2]);
  allow_reading(sandbox, lines[3]);
}

}  // namespace

Run ask_once(Runner& runner, const Command& command) {
  static std::mutex lock;
  static std::map<Command, Run> answers;
  const std::lock_guard guard(lock);
  Run& answer = answers[command];
  if (answer.out.empty() || !answer.succeeded())
    answer = runner.run({.command = command,
                         .limits = {Seconds(60), 4096, 16, Seconds(60)},
                         .sandbox = {.is_on = false}});
  return answer;
}

std::string complaint_of(const Run& run) {
  const std::string& text = trimmed(run.err).empty() ? run.out : run.err;
  return read_compile_error("", text).cause;
}

/// A shim needs the user's own settings, so it is asked with no sandbox, in an empty folder.
std::string Tools::resolve(const fs::path& tool) {
  const std::string name = tool.stem().string();
  const std::optional<Question> question = question_for(name);
  if (!question || !(is_python(name) || may_be_a_shim(tool))) return tool.string();
  const Run run = ask_once(runner_, Command{tool.string()} + question->arguments);
  if (!run.succeeded()) {
    if (broken_.empty()) broken_ = {tool.string(), complaint_of(run)};
    return "";
  }
  if (is_python(name)) allow_python_libraries(sandbox_, run.out);
  const std::string real = tool_in(run, *question, name);
  return real.empty() ? tool.string() : real;
}

std::string Tools::find(std::string_view names) {
  const auto [entry, is_new] = found_.try_emplace(std::string(names));
  std::string& found = entry->second;
  if (!is_new) return found;
  for (const fs::path tool : find_programs(names, local_platform().places)) {
    // MinGW's linker fails where its own path has a space or Hangul.
    const fs::path plain = plain_name_of(tool.parent_path()) / tool.filename();
    found = fs::path(names).has_parent_path() ? tool.string() : resolve(plain);
    if (found.empty()) continue;
    allow_tool(sandbox_, found);
    break;
  }
  return found;
}

}  // namespace babyshark
