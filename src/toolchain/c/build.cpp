// C and C++.
#include "core/strings.h"
#include "toolchain/c/hints.h"
#include "toolchain/dialects.h"
#include "toolchain/embedded.h"
#include "toolchain/platform.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

Command common_flags(const Workshop& shop, const std::string& compiler,
                     const std::string& standard) {
  Command flags = {compiler, "-std=" + standard, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "all"};
  for (const std::string& header : shop.headers) flags = flags + Command{"-include", header};
  if (has(standard, "++")) return flags;
  // GCC 14 and clang 16 made errors of what the original judge's compiler only warns of.
  for (const std::string kind : {"implicit-function-declaration", "implicit-int", "int-conversion",
                                 "incompatible-pointer-types", "return-type"})
    flags.push_back("-Wno-error=" + kind);
  return flags + Command{"-fpermissive"};
}

/// C is built as C++, whose templates know the shape of each variable.
Command build_watched(const Workshop& shop, const std::string& standard) {
  const std::string compiler = Workshop::optional_tool("g++|clang++");
  if (compiler.empty()) return {};
  const bool is_cpp = has(standard, "++");
  shop.put("watcher.h", embedded::c_watcher_header);
  shop.put("watcher.cpp", embedded::c_watcher);
  shop.put("watched.cpp", rewrite(is_cpp ? shop.text : as_cpp(shop.text), c_dialect));
  const Command copy = common_flags(shop, compiler, is_cpp ? standard : "gnu++14") +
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
  const Command common = common_flags(shop, compiler, standard) +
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

void put_copy(Workshop& shop, const std::string& name) {
  if (drop_pauses(shop.text)) shop.program.notes.push_back({"note.pause"});
  shop.put_source(name);
}

void finish(Workshop& shop, const Run& compiler) {
  Program& program = shop.program;
  if (!shop.accept(compiler)) {
    for (Note& hint : compile_hints(compiler.err, program.copy.extension() == ".cpp"))
      program.notes.push_back(std::move(hint));
    program.first_error = first_error_in(program.compiler_output);
    return;
  }
  program.warnings = telling_warnings(program.with_own_name(compiler.err));
  program.command = {shop.executable("main.exe")};
  program.read_finding = read_sanitizer;
}

}  // namespace

void build_c(Workshop& shop) {
  put_copy(shop, "main.c");
  finish(shop, compile_both(shop, shop.tool("gcc|clang"), "gnu11"));
}

void build_cpp(Workshop& shop) {
  put_copy(shop, "main.cpp");
  const std::string compiler = shop.tool("g++|clang++");
  const Run usual = compile_both(shop, compiler, "gnu++17");
  if (usual.succeeded() || usual.end != Usage::End::exited) return finish(shop, usual);
  // GCC has all of C++17 from version 7 on. MinGW is often older.
  const bool is_old = shop.note_if_old({compiler, "-dumpversion"}, {7, 0});
  // A global named `size` or `visit` is ambiguous from C++17 on.
  const bool clashes = has(usual.err, "ambiguous");
  const Run other = compile_both(shop, compiler, is_old || clashes ? "gnu++14" : "gnu++20");
  if (other.succeeded() && is_old) shop.program.notes.pop_back();
  if (other.succeeded() && !is_old)
    shop.program.notes.push_back({clashes ? "note.cpp14" : "note.cpp20"});
  finish(shop, other.succeeded() || is_old ? other : usual);
}

}  // namespace babyshark
