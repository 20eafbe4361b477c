#include "toolchain/languages.h"

#include <algorithm>

#include "toolchain/workshop.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

void build_rust(Workshop& shop) {
  if (shop.compile({shop.tool("rustc"), "--edition", "2021", "-O", "-A", "warnings", "-o",
                    "main.exe", shop.put_source("main.rs")}))
    shop.program.command = {shop.executable("main.exe")};
}

void build_go(Workshop& shop) {
  if (shop.compile({shop.tool("go"), "build", "-o", "main.exe", shop.put_source("main.go")}))
    shop.program.command = {shop.executable("main.exe")};
}

}  // namespace

std::span<const Language> languages() {
  static const Language all[] = {
      {"cpp", "C++", {".cpp", ".cc", ".cxx", ".c++"}, {2s, 512}, 1ms, build_cpp},
      {"c", "C", {".c"}, {2s, 512}, 1ms, build_c},
      {"java", "Java", {".java"}, {5s, 1040}, 120ms, build_java},
      {"python", "Python", {".py"}, {8s, 1056}, 20ms, build_python, Syntax::python},
      {"pypy", "PyPy", {".py"}, {8s, 1152}, 60ms, build_pypy, Syntax::python},
      {"javascript",
       "JavaScript",
       {".cjs", ".js", ".mjs"},

       {8s, 1024},
       60ms,
       build_javascript,
       Syntax::javascript},
      {"kotlin", "Kotlin", {".kt"}, {5s, 1040}, 150ms, build_kotlin},
      {"rust", "Rust", {".rs"}, {2s, 528}, 1ms, build_rust},
      {"go", "Go", {".go"}, {4s, 1024}, 2ms, build_go},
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
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  for (const Language& language : languages()) {
    if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
      return &language;
  }
  return nullptr;
}

}  // namespace babyshark
