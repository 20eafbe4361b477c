// C and C++.
#include "languages/build.h"

#include "core/strings.h"
#include "languages/c/clang.h"
#include "languages/c/compiler_output.h"
#include "languages/c/fixes.h"
#include "languages/c/instrument.h"
#include "languages/c/precompiled.h"
#include "languages/c/sanitizer.h"
#include "languages/c/wide_long.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

/// In the words of the sanitizers, and of the library's own assertions.
constexpr KnownError c_errors[] = {{"empty()", "crash.empty"},
                                   {"stack-overflow", "crash.recursion"},
                                   {"out of bounds", "crash.bad-index"},
                                   {"buffer-overflow", "crash.bad-index"},
                                   {"size()", "crash.bad-index"},
                                   {"out_of_range", "crash.bad-index"},
                                   {"signed integer overflow", "crash.overflow"}};

/// The compiler, and the flags that a precompiled header must share with a build that uses it.
Command code_flags(const Build& build, const std::string& compiler, const std::string& standard) {
  Command flags = Command{compiler, "-std=" + standard, "-DONLINE_JUDGE", "-DBOJ"} +
                  build.context.platform().c_flags + build.flags;
  if (has(standard, "++")) return flags;
  // GCC 14 and clang 16 made errors of what the original judge's compiler only warns of. GCC 4.9
  // lacks two of these: it passes over a -Wno- that it does not know, but not a -Wno-error=.
  return flags + Command{"-Wno-error=implicit-function-declaration",
                         "-Wno-error=implicit-int",
                         "-Wno-error=return-type",
                         "-Wno-int-conversion",
                         "-Wno-incompatible-pointer-types",
                         "-fpermissive"};
}

/// How one of the program's three copies is compiled.
struct Compiler {
  Command command;  // From `code_flags`, and more of their kind.
  bool is_slim;     // It tries fewer headers for <bits/stdc++.h>.
};

std::optional<Recipe> headers_for(const Build& build, const Compiler& compiler) {
  if (!build.program.copy_name.ends_with(".cpp") || compiler.command.empty()) return std::nullopt;
  return precompiled_headers(compiler.command, build.text, compiler.is_slim);
}

bool has_headers_ready(const Build& build, const Compiler& compiler) {
  const std::optional<Recipe> headers = headers_for(build, compiler);
  return !headers || build.context.is_cached(*headers);
}

void make_headers(const Build& build, const Compiler& compiler) {
  if (build.is_fixed_copy) return;  // The learner's next version will include other ones.
  if (const std::optional<Recipe> headers = headers_for(build, compiler))
    build.context.cached(*headers);
}

/// Compiles `file`. Shortcuts are tried first: precompiled headers if they are ready, and fewer
/// headers. If they may have a part in a failure, it is done again without.
Run run_compiler(const Build& build, const Compiler& compiler, const std::string& file,
                 const Command& more) {
  BuildContext& context = build.context;
  Command arguments = {"-idirafter", "all"};
  for (const std::string& header : build.headers)
    arguments = arguments + Command{"-include", header};
  arguments = arguments + Command{file} + more;

  const std::optional<Recipe> headers = headers_for(build, compiler);
  const std::string folder = headers && context.is_cached(*headers) ? context.cached(*headers) : "";
  const bool has_fewer_headers = compiler.is_slim && has(build.text, "stdc++.h");
  Command shortcuts;
  if (headers && !folder.empty()) shortcuts = {"-include", folder + "/" + headers->input.name};
  if (has_fewer_headers) shortcuts.push_back("-Iusual");
  Run compiled = context.run(compiler.command + shortcuts + arguments);
  if (compiled.succeeded() || shortcuts.empty() || compiled.end != Usage::End::exited)
    return compiled;
  if (headers && refuses_precompiled_headers(compiled.err)) context.discard(*headers);
  const bool is_own_error = !c::lines_with_errors(file, compiled.err).empty() &&
                            !has_fewer_headers && !may_blame_precompiled_headers(compiled.err);
  return is_own_error ? compiled : context.run(compiler.command + arguments);
}

/// The tracer's files are joined, as the cache keeps what is made of one text.
std::string without_includes(std::string_view text) {
  return replaced(std::string(text), "#include \"", "// \"");
}

std::string tracer_header() {
  return without_includes(embedded::c_tracer_header) +
         without_includes(embedded::c_snapshots_header);
}

/// Makes "traced.exe" of "traced.o". The tracer's own code is compiled here if the cache fails.
bool link_with_tracer(BuildContext& context, const std::string& tool) {
  const Command compiler = Command{tool, "-std=gnu++11", "-O1", "-w"} + context.platform().c_flags;
  const auto link = [&](const std::string& tracer) {
    return context.run(compiler + Command{"traced.o", tracer, "-o", "traced.exe"}).succeeded();
  };
  const SourceFile tracer = {"tracer.cpp", tracer_header() + without_includes(embedded::c_tracer) +
                                               without_includes(embedded::c_snapshots)};
  const std::string folder = context.cached({tracer, compiler + Command{"-c"}, "tracer.o"});
  if (!folder.empty() && link(folder + "/tracer.o")) return true;
  context.write(tracer.name, tracer.text);
  return link(tracer.name);
}

/// C is built as C++, whose templates know the type of each expression.
Compiler tracing_compiler(const Build& build, const std::string& standard) {
  const std::string tool = build.context.find_tool("g++|clang++");
  if (tool.empty() || build.program.tracing != Tracing::possible) return {};
  // With no -O, a new GCC checks the library's preconditions, which the judged copy does not.
  return {code_flags(build, tool, has(standard, "++") ? standard : "gnu++14") +
              Command{"-w", "-fpermissive", "-Wno-narrowing", "-D_GLIBCXX_NO_ASSERTIONS"},
          true};
}

Compiler sanitizing_compiler(const Build& build, const Command& plain) {
  const std::string sanitizers(build.context.platform().sanitizers);
  if (sanitizers.empty()) return {};
  return {plain + Command{"-g1", "-fsanitize=" + sanitizers, "-fno-sanitize-recover=all",
                          "-D_GLIBCXX_ASSERTIONS"},
          true};
}

Command build_traced(const Build& build, const Compiler& compiler) {
  BuildContext& context = build.context;
  const std::string source =
      build.program.copy_name.ends_with(".cpp") ? build.text : as_cpp(build.text);
  if (compiler.command.empty()) return {};
  std::optional<std::string> copy = c::instrument(source);
  if (!copy) copy = c::stand_in_if_too_deep(source);
  if (!copy) return {};
  context.write("tracer.h", tracer_header());
  context.write("traced.cpp", *copy);

  make_headers(build, compiler);
  const Command arguments = {"-include", "tracer.h", "-c"};
  Run compiled = run_compiler(build, compiler, "traced.cpp", arguments);
  if (const std::set<int> lines = c::lines_with_errors("traced.cpp", compiled.err);
      !compiled.succeeded() && !lines.empty()) {
    context.write("traced.cpp", c::instrument(source, lines).value_or(""));
    compiled = run_compiler(build, compiler, "traced.cpp", arguments);
  }
  return compiled.succeeded() && link_with_tracer(context, compiler.command[0])
             ? Command{context.executable("traced.exe")}
             : Command{};
}

Command build_sanitized(const Build& build, const Compiler& compiler) {
  if (compiler.command.empty()) return {};
  make_headers(build, compiler);
  const Run compiled =
      run_compiler(build, compiler, build.program.copy_name, {"-lm", "-o", "sanitized.exe"});
  return compiled.succeeded() ? Command{build.context.executable("sanitized.exe")} : Command{};
}

void fit_text(Build& build) {
  if (drop_pauses(build.text)) build.program.notes.push_back({"note.pause"});
  if (build.context.platform().has_narrow_long) build.text = with_wide_long(build.text);
}

/// As the traced copy is, with no optimising, and with the same precompiled headers.
Program build_c_schema(Build build, const Compiler& compiler, bool is_cpp,
                       const Command& link_flags) {
  if (compiler.command.empty()) return build.program;
  fit_text(build);
  if (!is_cpp) build.text = as_cpp(build.text);
  build.context.write("switches.h", embedded::c_switches);
  build.write_source("schema.cpp");
  make_headers(build, compiler);
  if (build.accept(run_compiler(build, compiler, "schema.cpp", {"-include", "switches.h", "-c"})) &&
      build.compile(compiler.command + link_flags + Command{"schema.o", "-o", "schema.exe"}))
    build.program.command = {build.context.executable("schema.exe")};
  return build.program;
}

/// Builds "main.exe". The traced and the sanitized copy are begun, and not waited for.
Run compile(Build& build, const std::string& tool, const std::string& standard) {
  BuildContext& context = build.context;
  const Platform& platform = context.platform();
  context.write("usual/bits/stdc++.h", embedded::usual_headers);
  context.write("all/bits/stdc++.h",
                std::string(embedded::all_headers).append(embedded::usual_headers));
  context.write("all/malloc.h", "#include <stdlib.h>\n");  // macOS has none.
  const Command flags = code_flags(build, tool, standard);
  // Clang's precompiled headers depend on -static too.
  const Compiler plain = {flags + Command{"-O2"} + platform.c_verdict_flags,
                          platform.has_slow_compiler};
  const Compiler tracing = tracing_compiler(build, standard);
  const Compiler sanitizing = sanitizing_compiler(build, flags);

  std::optional<Pending<Command>> traced, sanitized;
  const auto start_copies = [&] {
    traced.emplace(context.starter(), [build, tracing] { return build_traced(build, tracing); });
    sanitized.emplace(context.starter(),
                      [build, sanitizing] { return build_sanitized(build, sanitizing); });
  };
  // Headers are made only for a program that is known to build, as a typo may ask for other ones.
  if (has_headers_ready(build, plain) && has_headers_ready(build, tracing) &&
      has_headers_ready(build, sanitizing))
    start_copies();
  const Command arguments = {"-lm", "-Wall", "-o", "main.exe"};
  Run compiled = run_compiler(build, plain, build.program.copy_name, arguments);
  Command link_flags = platform.c_verdict_flags;
  if (has(compiled.err, "cannot find -l")) {  // No static libraries.
    link_flags.clear();
    const Compiler dynamic = {flags + Command{"-O2"}, plain.is_slim};
    make_headers(build, dynamic);
    compiled = run_compiler(build, dynamic, build.program.copy_name, arguments);
  }
  if (!compiled.succeeded()) return compiled;
  if (!traced || !sanitized) start_copies();
  build.program.build_schema = [build, tracing, standard, link_flags](const std::string& text) {
    return build_c_schema(build.for_schema(text), tracing, has(standard, "++"), link_flags);
  };
  build.program.prepare_next_check = [build, plain] { make_headers(build, plain); };
  build.program.build_traced = [copy = *traced] { return copy.get(); };
  build.program.build_sanitized = [copy = *sanitized] { return copy.get(); };
  return compiled;
}

void write_copy(Build& build, const std::string& name) {
  fit_text(build);
  build.write_source(name);
}

void finish(Build& build, const Run& compiler) {
  Program& program = build.program;
  if (!build.accept(compiler)) {
    for (Note& hint : compile_hints(compiler.err, program.copy_name.ends_with(".cpp")))
      program.notes.push_back(std::move(hint));
    return;
  }
  program.missing_return = missing_return_in(program.copy_name, compiler.err);
  program.warnings = telling_warnings(program.own_name, program.with_own_name(compiler.err));
  program.command = {build.context.executable("main.exe")};
  program.read_finding = read_sanitizer;
  program.known_errors = c_errors;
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
