// C and C++.
#include "core/strings.h"
#include "toolchain/c/hints.h"
#include "toolchain/dialects.h"
#include "toolchain/embedded.h"
#include "toolchain/platform.h"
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

Command common_flags(const std::string& compiler, const std::string& standard) {
  return Command{compiler, "-std=" + standard, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "all"};
}

/// C is built as C++, whose templates know the shape of each variable.
Command build_watched(const Workshop& shop, const std::string& standard) {
  const std::string compiler = Workshop::optional_tool("g++|clang++");
  if (compiler.empty()) return {};
  const bool is_cpp = has(standard, "++");
  shop.put("watcher.h", embedded::c_watcher_header);
  shop.put("watcher.cpp", embedded::c_watcher);
  shop.put("watched.cpp", rewrite(is_cpp ? shop.text : as_cpp(shop.text), c_dialect));
  const Command copy = common_flags(compiler, is_cpp ? standard : "gnu++14") +
                       Command{"-w", "-fpermissive", "-include", "watcher.h", "-c", "watched.cpp"};
  const Command watcher = {compiler, "-std=gnu++11", "-O1", "-c", "watcher.cpp"};
  const Command link =
      Command{compiler, "watched.o", "watcher.o", "-o", "watched.exe"} + platform().c_flags;
  const bool compiled = shop.run({copy + Command{"-Iusual"}, watcher})[0].succeeded() ||
                        (has(shop.text, "stdc++.h") && shop.run({copy})[0].succeeded());
  return compiled && shop.run({link})[0].succeeded() ? Command{shop.executable("watched.exe")}
                                                     : Command{};
}

/// Builds "main.exe", and a sanitized twin on another core meanwhile.
Run compile_both(Workshop& shop, const std::string& compiler, const std::string& standard) {
  const Command common = common_flags(compiler, standard) +
                         Command{shop.program.copy.filename().string(), "-lm"} + platform().c_flags;
  const Command plain = common + Command{"-O2", "-Wall", "-o", "main.exe"};
  const Command twin = common + Command{"-g1",
                                        "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all",
                                        "-D_GLIBCXX_ASSERTIONS",
                                        "-o",
                                        "sanitized.exe"};
  shop.put("usual/bits/stdc++.h", embedded::usual_headers);
  shop.put("all/bits/stdc++.h", embedded::all_headers);
  std::vector<Command> commands = {plain + platform().c_verdict_flags};
  if (platform().has_sanitizers) commands.push_back(twin + Command{"-Iusual"});
  std::vector<Run> runs = shop.run(commands);
  if (has(runs[0].err, "cannot find -l")) runs[0] = shop.run({plain})[0];  // No static libraries.
  if (runs[0].succeeded() && runs.size() > 1) {
    if (has(runs[1].err, ": error: ")) runs[1] = shop.run({twin})[0];
    if (runs[1].succeeded()) shop.program.sanitized = {shop.executable("sanitized.exe")};
  }
  shop.program.build_watched = [shop, standard] { return build_watched(shop, standard); };
  return runs[0];
}

/// system("pause") would print and wait on Windows. atoi() has its type and its header.
void drop_pauses(Workshop& shop) {
  const std::vector<std::size_t> calls = find_pauses(shop.text);
  for (const std::size_t start : calls) shop.text.replace(start, 6, "atoi  ");
  if (!calls.empty()) shop.program.notes.push_back({"note.pause"});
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
  program.command = {shop.executable("main.exe")};
  program.read_finding = read_sanitizer;
}

}  // namespace

void build_c(Workshop& shop) {
  drop_pauses(shop);
  shop.put_source("main.c");
  finish(shop, compile_both(shop, shop.tool("gcc|clang"), "gnu11"));
}

void build_cpp(Workshop& shop) {
  drop_pauses(shop);
  shop.put_source("main.cpp");
  const std::string compiler = shop.tool("g++|clang++");
  const Run usual = compile_both(shop, compiler, "gnu++17");
  if (usual.succeeded() || usual.end != Usage::End::exited) return finish(shop, usual);
  // GCC has all of C++17 from version 7 on. MinGW is often older.
  const std::string version(trimmed(shop.run({{compiler, "-dumpversion"}})[0].out));
  const bool is_old = std::atoi(version.c_str()) < 7;
  // A global named `size` or `visit` is ambiguous from C++17 on.
  const bool clashes = has(usual.err, "ambiguous");
  const Run other = compile_both(shop, compiler, is_old || clashes ? "gnu++14" : "gnu++20");
  if (other.succeeded() && !is_old)
    shop.program.notes.push_back({clashes ? "note.cpp14" : "note.cpp20"});
  finish(shop, other.succeeded() || is_old ? other : usual);
  if (is_old && !other.succeeded()) shop.program.notes.push_back({"note.old-compiler", {version}});
}

}  // namespace babyshark
