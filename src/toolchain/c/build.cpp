// C and C++.
#include "core/strings.h"
#include "toolchain/c/hints.h"
#include "toolchain/dialects.h"
#include "toolchain/embedded.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

/// With the names that are free in C, and taken in C++, changed.
std::string as_cpp(std::string text) {
  const std::vector<Token> tokens = tokenize(text, Syntax::c);
  std::vector<std::size_t> ends;
  for (const Token& token : tokens) {
    if (token.is_name() && is_any_of(token.text, {"new", "delete", "class", "this", "try",
                                                  "template", "operator", "public", "private"}))
      ends.insert(ends.begin(), token.end);
  }
  for (const std::size_t end : ends) text.insert(end, "_");
  return text;
}

/// C is built as C++, whose templates know the shape of each variable.
Command build_watched(const Workshop& shop, const std::string& standard) {
  const std::string compiler = find_tool("g++|clang++");
  if (compiler.empty()) return {};
  const bool is_cpp = has(standard, "++");
  const Command copy = {
      compiler,
      "-std=" + (is_cpp ? standard : "gnu++14"),
      "-w",
      "-fpermissive",
      "-DONLINE_JUDGE",
      "-DBOJ",
      "-include",
      shop.put("watcher.h", embedded::c_watcher_header),
      "-c",
      shop.put("watched.cpp", rewrite(is_cpp ? shop.text : as_cpp(shop.text), c_dialect))};
  const Command watcher = {compiler, "-std=gnu++11", "-O1", "-c",
                           shop.put("watcher.cpp", embedded::c_watcher)};
  const bool compiled = shop.run({copy + Command{"-Iusual"}, watcher})[0].succeeded() ||
                        (has(shop.text, "stdc++.h") && shop.run({copy})[0].succeeded());
  const bool linked =
      compiled &&
      shop.run({{compiler, "watched.o", "watcher.o", "-pthread", "-o", "watched"}})[0].succeeded();
  return linked ? Command{shop.folder / "watched"} : Command{};
}

/// Builds "main", and a sanitized twin on another core meanwhile.
Run compile_both(Workshop& shop, const std::string& compiler, const std::string& standard) {
  const Command common = {compiler,  "-std=" + standard,           "-DONLINE_JUDGE",
                          "-DBOJ",   shop.program.copy.filename(), "-lm",
                          "-pthread"};
  const Command plain = common + Command{"-O2", "-Wall", "-o", "main"};
  const Command twin = common + Command{"-g1",
                                        "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all",
                                        "-D_GLIBCXX_ASSERTIONS",
                                        "-o",
                                        "sanitized"};
  shop.put("usual/bits/stdc++.h", embedded::usual_headers);
  std::vector<Run> runs = shop.run({plain + Command{"-static"}, twin + Command{"-Iusual"}});
  if (has(runs[0].err, "cannot find -l")) runs[0] = shop.run({plain})[0];  // No static libraries.
  if (runs[0].succeeded() && has(runs[1].err, ": error: ")) runs[1] = shop.run({twin})[0];
  if (runs[1].succeeded()) shop.program.sanitized = {shop.folder / "sanitized"};
  shop.program.build_watched = [shop, standard] { return build_watched(shop, standard); };
  return runs[0];
}

void finish(Workshop& shop, const Run& compiler) {
  Program& program = shop.program;
  if (!shop.accept(compiler)) {
    for (Note& hint : compile_hints(compiler.err)) program.notes.push_back(std::move(hint));
    const std::string& errors = program.compiler_output;
    if (has(errors, "error")) program.first_error = errors.rfind('\n', errors.find("error")) + 1;
    return;
  }
  for (const std::string& warning : telling_warnings(compiler.err))
    program.warnings.push_back({"note.warning", {program.with_own_name(warning)}});
  if (calls_pause(shop.text)) program.notes.push_back({"note.pause"});
  program.command = {shop.executable("main")};
  program.read_finding = read_sanitizer;
}

}  // namespace

void build_c(Workshop& shop) {
  shop.put_source("main.c");
  finish(shop, compile_both(shop, shop.tool("gcc|clang"), "gnu11"));
}

void build_cpp(Workshop& shop) {
  shop.put_source("main.cpp");
  const std::string compiler = shop.tool("g++|clang++");
  const Run usual = compile_both(shop, compiler, "gnu++17");
  if (usual.succeeded() || usual.end != Usage::End::exited) return finish(shop, usual);
  // A global named `size` or `visit` is ambiguous from C++17 on.
  const bool older = has(usual.err, "ambiguous");
  const Run other = compile_both(shop, compiler, older ? "gnu++14" : "gnu++20");
  if (other.succeeded()) shop.program.notes.push_back({older ? "note.cpp14" : "note.cpp20"});
  finish(shop, other.succeeded() ? other : usual);
}

}  // namespace babyshark
