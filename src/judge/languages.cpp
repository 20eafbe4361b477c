#include "judge/languages.h"

#include <unistd.h>

#include <algorithm>

#include "core/strings.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

Command native(const char* compilers, const char* standard) {
  return {compilers,  standard, "-O2",  "-Wall", "-DONLINE_JUDGE", "-DBOJ",
          "{source}", "-o",     "main", "-lm",   "-pthread",       "-static"};
}

Command jvm(const char* option, const char* path) {
  // Without UsePerfData, a JVM that we kill leaves no file in /tmp.
  return {"java",
          "-Dfile.encoding=UTF-8",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-DONLINE_JUDGE=1",
          "-Xss64m",
          "-Xmx{memory}m",
          option,
          path};
}

/// Checks the syntax, and prints the real interpreter: a pyenv shim costs 100 ms at each start.
Command python(const char* interpreters) {
  constexpr const char* script = R"(
import sys, traceback
print(sys.executable)
try: compile(open('{source}', 'rb').read(), '{source}', 'exec')
except (SyntaxError, ValueError): traceback.print_exc(0); sys.exit(1)
)";
  return {interpreters, "-W", "ignore", "-c", script};
}

Command with(Command command, const char* last) {
  command.emplace_back(last);
  return command;
}

}  // namespace

std::span<const Language> languages() {
  static const Command binary = {"{folder}/main"};
  static const Command script = {"{printed}", "-W", "ignore", "{folder}/{source}"};
  static const Language all[] = {
      {"cpp",
       "C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       native("g++|clang++", "-std=gnu++17"),
       binary,
       "g++",
       {2s, 512},
       1ms,
       true},
      {"c", "C", {".c"}, native("gcc|clang", "-std=gnu11"), binary, "gcc", {2s, 512}, 1ms, true},
      {"java",
       "Java",
       {".java"},
       {"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".",
        "{source}"},
       with(jvm("-cp", "{folder}"), "{class}"),
       "default-jdk-headless",
       {5s, 1040},
       120ms},
      {"python", "Python", {".py"}, python("python3|pypy3"), script, "python3", {8s, 1056}, 20ms},
      {"pypy", "PyPy", {".py"}, python("pypy3"), script, "pypy3", {8s, 1152}, 60ms},
      {"javascript",
       "JavaScript",
       {".cjs", ".js", ".mjs"},
       {"node|nodejs", "--check", "{source}"},
       {"node|nodejs", "--stack-size=60000", "{folder}/{source}"},
       "nodejs",
       {8s, 1024},
       60ms},
      {"kotlin",
       "Kotlin",
       {".kt"},
       {"kotlinc", "-J-XX:-UsePerfData", "-nowarn", "{source}", "-include-runtime", "-d",
        "main.jar"},
       jvm("-jar", "{folder}/main.jar"),
       "kotlin",
       {5s, 1040},
       150ms},
      {"rust",
       "Rust",
       {".rs"},
       {"rustc", "--edition", "2021", "-O", "-A", "warnings", "-o", "main", "{source}"},
       binary,
       "rustc",
       {2s, 528},
       1ms},
      {"go",
       "Go",
       {".go"},
       {"go", "build", "-o", "main", "{source}"},
       binary,
       "golang-go",
       {4s, 1024},
       2ms},
  };
  return all;
}

const Language* find_language(std::string_view name) {
  for (const Language& language : languages()) {
    if (language.name == name) return &language;
  }
  return nullptr;
}

const Language* language_of(const fs::path& file) {
  std::string extension = file.extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  for (const Language& language : languages()) {
    if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
      return &language;
  }
  return nullptr;
}

std::string find_tool(std::string_view names) {
  const auto runnable = [](const fs::path& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  if (names.find('/') != std::string_view::npos)
    return runnable(names) ? fs::absolute(names).string() : "";
  const char* const search_path = std::getenv("PATH");
  for (const std::string& name : split(names, '|')) {
    for (const std::string& folder :
         split(search_path != nullptr ? search_path : "/usr/bin:/bin", ':')) {
      if (const fs::path path = fs::path(folder) / name; runnable(path)) return fs::absolute(path);
    }
  }
  return "";
}

}  // namespace babyshark
