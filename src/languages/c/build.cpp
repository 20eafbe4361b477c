// C and C++.
#include "languages/build.h"

#include "core/strings.h"
#include "languages/c/clang.h"
#include "languages/c/compiler_output.h"
#include "languages/c/fixes.h"
#include "languages/c/instrument.h"
#include "languages/c/sanitizer.h"
#include "languages/c/wide_long.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

Command common_flags(const Build& build, const std::string& compiler, const std::string& standard) {
  Command flags = {compiler, "-std=" + standard, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "all"};
  flags = flags + build.context.platform().c_flags + build.flags;
  for (const std::string& header : build.headers) flags = flags + Command{"-include", header};
  if (has(standard, "++")) return flags;
  // GCC 14 and clang 16 made errors of what the original judge's compiler only warns of.
  for (const std::string kind : {"implicit-function-declaration", "implicit-int", "return-type"})
    flags.push_back("-Wno-error=" + kind);
  // GCC 4.9 lacks these two. It passes over a -Wno- that it does not know, but not a -Wno-error=.
  return flags + Command{"-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-fpermissive"};
}

/// C is built as C++, whose templates know the type of each expression.
Command build_traced(const Build& build, const std::string& standard) {
  BuildContext& context = build.context;
  const std::string compiler = context.find_tool("g++|clang++");
  const bool is_cpp = has(standard, "++");
  const std::string source = is_cpp ? build.text : as_cpp(build.text);
  const std::optional<std::string> copy = c::instrument(source);
  if (compiler.empty() || !copy) return {};
  context.write("tracer.h", embedded::c_tracer_header);
  context.write("tracer.cpp", embedded::c_tracer);
  context.write("traced.cpp", *copy);

  const Command& flags = context.platform().c_flags;
  const Command with_all_headers =
      common_flags(build, compiler, is_cpp ? standard : "gnu++14") +
      Command{"-w", "-fpermissive", "-Wno-narrowing", "-include", "tracer.h", "-c", "traced.cpp"};
  const Command tracer = Command{compiler, "-std=gnu++11", "-O1", "-c", "tracer.cpp"} + flags;
  Run compiled = context.run({with_all_headers + Command{"-Iusual"}, tracer})[0];
  if (!compiled.succeeded() && has(build.text, "stdc++.h"))
    compiled = context.run({with_all_headers})[0];
  if (const std::set<int> lines = c::lines_with_errors("traced.cpp", compiled.err);
      !compiled.succeeded() && !lines.empty()) {
    context.write("traced.cpp", c::instrument(source, lines).value_or(""));
    compiled = context.run({with_all_headers})[0];
  }
  const Command link = Command{compiler, "traced.o", "tracer.o", "-o", "traced.exe"} + flags;
  return compiled.succeeded() && context.run({link})[0].succeeded()
             ? Command{context.executable("traced.exe")}
             : Command{};
}

Command build_sanitized(BuildContext& context, const Command& common) {
  const Command command =
      common + Command{"-g1",
                       "-fsanitize=" + std::string(context.platform().sanitizers),
                       "-fno-sanitize-recover=all",
                       "-D_GLIBCXX_ASSERTIONS",
                       "-o",
                       "sanitized.exe"};
  Run compiled = context.run({command + Command{"-Iusual"}})[0];
  if (has(compiled.err, ": error: ")) compiled = context.run({command})[0];
  return compiled.succeeded() ? Command{context.executable("sanitized.exe")} : Command{};
}

/// Builds "main.exe". The sanitized copy is begun on another core, and is not waited for.
Run compile(Build& build, const std::string& compiler, const std::string& standard) {
  BuildContext& context = build.context;
  const Platform& platform = context.platform();
  const Command common =
      common_flags(build, compiler, standard) + Command{build.program.copy_name, "-lm"};
  const Command plain = common + Command{"-O2", "-Wall", "-o", "main.exe"};
  context.write("usual/bits/stdc++.h", embedded::usual_headers);
  context.write("all/bits/stdc++.h",
                std::string(embedded::all_headers).append(embedded::usual_headers));
  context.write("all/malloc.h", "#include <stdlib.h>\n");  // macOS has none.
  const Pending<Command> sanitized(context.starter(), [&context, common] {
    return context.platform().sanitizers.empty() ? Command{} : build_sanitized(context, common);
  });

  const Command for_verdict = plain + platform.c_verdict_flags;
  Run compiled =
      context.run({platform.has_slow_compiler ? for_verdict + Command{"-Iusual"} : for_verdict})[0];
  if (platform.has_slow_compiler && !compiled.succeeded() && has(build.text, "stdc++.h"))
    compiled = context.run({for_verdict})[0];
  if (has(compiled.err, "cannot find -l"))
    compiled = context.run({plain})[0];  // No static libraries.
  if (!compiled.succeeded()) return compiled;
  build.program.build_traced = [build, standard] { return build_traced(build, standard); };
  build.program.build_sanitized = [sanitized] { return sanitized.get(); };
  return compiled;
}

void write_copy(Build& build, const std::string& name) {
  if (drop_pauses(build.text)) build.program.notes.push_back({"note.pause"});
  if (build.context.platform().has_narrow_long) build.text = with_wide_long(build.text);
  build.write_source(name);
}

void finish(Build& build, const Run& compiler) {
  Program& program = build.program;
  if (!build.accept(compiler)) {
    for (Note& hint : compile_hints(compiler.err, program.copy_name.ends_with(".cpp")))
      program.notes.push_back(std::move(hint));
    program.first_error = first_error_in(program.compiler_output);
    return;
  }
  program.missing_return = missing_return_in(program.copy_name, compiler.err);
  program.warnings = telling_warnings(program.with_own_name(compiler.err));
  program.command = {build.context.executable("main.exe")};
  program.read_finding = read_sanitizer;
}

}  // namespace

void build_c(Build& build) {
  write_copy(build, "main.c");
  finish(build, compile(build, build.context.tool("gcc|clang"), "gnu11"));
}

void build_cpp(Build& build) {
  write_copy(build, "main.cpp");
  const std::string compiler = build.context.tool("g++|clang++");
  Run usual = compile(build, compiler, "gnu++17");
  // One such error may hide another.
  while (!usual.succeeded() && allow_what_gcc_allows(build, usual.err)) {
    build.write_source("main.cpp");
    usual = compile(build, compiler, "gnu++17");
  }
  if (usual.succeeded() || usual.end != Usage::End::exited) return finish(build, usual);
  // GCC has all of C++17 from version 7 on. MinGW is often older.
  const bool is_old = build.note_if_old({compiler, "-dumpversion"}, {7, 0});
  // A global named `size` or `visit` is ambiguous from C++17 on.
  const bool clashes = has(usual.err, "ambiguous");
  const Run other = compile(build, compiler, is_old || clashes ? "gnu++14" : "gnu++20");
  if (other.succeeded() && is_old) build.program.notes.pop_back();
  if (other.succeeded() && !is_old)
    build.program.notes.push_back({clashes ? "note.cpp14" : "note.cpp20"});
  finish(build, other.succeeded() || is_old ? other : usual);
}

}  // namespace babyshark
