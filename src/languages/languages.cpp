#include "languages/languages.h"

#include <algorithm>

#include "core/strings.h"
#include "languages/build.h"
#include "languages/c/fixes.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

void build_rust(Build& build) {
  if (build.compile({build.context.tool("rustc"), "--edition", "2021", "-O", "-A", "warnings", "-o",
                     "main.exe", build.write_source("main.rs")}))
    build.program.command = {build.context.executable("main.exe")};
}

void build_go(Build& build) {
  const Command go = {build.context.tool("go"), "build"};
  // From 1.20 on, Go compiles its standard library into the cache that each build is given.
  std::string imports = "package main\n";
  for (const std::string& name :
       split("bufio bytes container/heap container/list fmt io math os sort strconv strings", ' '))
    imports += "import _ \"" + name + "\"\n";
  const std::string source = build.write_source("main.go");
  build.context.copy_cached(
      {{"imports.go", imports + "func main() {}\n"}, go, "go-cache", "GOCACHE"});
  if (build.compile(go + Command{"-o", "main.exe", source}))
    build.program.command = {build.context.executable("main.exe")};
}

template <bool is_cpp>
void fix_as(FixedSource& source, const std::string& errors, const BuildContext&) {
  fix_c(source, errors, is_cpp);
}

constexpr ForeignLanguage foreign_languages[] = {
    {".cs", "C#", "dotnet PROGRAM.dll"}, {".swift", "Swift", "swift FILE"},
    {".rb", "Ruby", "ruby FILE"},        {".ts", "TypeScript", "node FILE"},
    {".php", "PHP", "php FILE"},         {".scala", "Scala", "scala FILE"},
    {".dart", "Dart", "dart FILE"},      {".lua", "Lua", "lua FILE"}};

}  // namespace

std::span<const Language> languages() {
  static const Language all[] = {
      {"cpp",
       "C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       {2s, 512},
       1ms,
       build_cpp,
       "#include <cstdio>\nint main() {}\n",
       &c_spelling(),
       Syntax::c,
       fix_as<true>},
      {"c",
       "C",
       {".c"},
       {2s, 512},
       1ms,
       build_c,
       "#include <stdio.h>\nint main() {}\n",
       &c_spelling(),
       Syntax::c,
       fix_as<false>},
      {"java",
       "Java",
       {".java"},
       {5s, 1040},
       120ms,
       build_java,
       "class Main { public static void main(String[] words) {} }\n",
       &java_spelling(),
       Syntax::c,
       fix_java},
      {"python",
       "Python",
       {".py", ".ipynb"},
       {8s, 1056},
       20ms,
       build_python,
       "pass\n",
       &python_spelling(),
       Syntax::python},
      {"pypy",
       "PyPy",
       {".py"},
       {8s, 1152},
       60ms,
       build_pypy,
       "pass\n",
       &python_spelling(),
       Syntax::python},
      {"javascript",
       "JavaScript",
       {".cjs", ".js", ".mjs"},
       {8s, 1024},
       60ms,
       build_javascript,
       ";\n",
       &javascript_spelling(),
       Syntax::javascript},
      {"kotlin",
       "Kotlin",
       {".kt"},
       {5s, 1040},
       150ms,
       build_kotlin,
       "fun main(words: Array<String>) {}\n"},
      {"rust", "Rust", {".rs"}, {2s, 528}, 1ms, build_rust, "fn main() {}\n"},
      {"go", "Go", {".go"}, {4s, 1024}, 2ms, build_go, "package main\nfunc main() {}\n"},
  };
  return all;
}

const Language* find_language(std::string_view name) {
  for (const Language& language : languages()) {
    if (language.name == name) return &language;
  }
  return nullptr;
}

const Language* language_with(std::string_view extension) {
  for (const Language& language : languages()) {
    if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
      return &language;
  }
  return nullptr;
}

std::string_view guess_extension(std::string_view source) {
  if (trimmed(source).starts_with('{') && has(source, R"("cells")")) return ".ipynb";
  constexpr std::pair<std::string_view, std::string_view> signs[] = {{"static void main", ".java"},
                                                                     {"fun main(", ".kt"},
                                                                     {"fn main(", ".rs"},
                                                                     {"func main(", ".go"},
                                                                     {"using namespace", ".cpp"},
                                                                     {"std::", ".cpp"},
                                                                     {"#include <c", ".cpp"},
                                                                     {"#include<c", ".cpp"},
                                                                     {"#include", ".c"},
                                                                     {"require(", ".js"},
                                                                     {"console.log(", ".js"},
                                                                     {"input(", ".py"},
                                                                     {"sys.stdin", ".py"},
                                                                     {"print(", ".py"}};
  const auto* const sign = std::find_if(std::begin(signs), std::end(signs),
                                        [&](const auto& each) { return has(source, each.first); });
  return sign != std::end(signs) ? sign->second : "";
}

const ForeignLanguage* foreign_language_with(std::string_view extension) {
  for (const ForeignLanguage& language : foreign_languages) {
    if (language.extension == extension) return &language;
  }
  return nullptr;
}

}  // namespace babyshark
