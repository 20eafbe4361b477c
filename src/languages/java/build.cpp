// Java and Kotlin.
#include "languages/build.h"

#include "languages/embedded.h"
#include "languages/java/classes.h"
#include "languages/languages.h"

namespace babyshark {
namespace {

/// The one beside javac, as the first on the PATH may be an older runtime.
std::string java_tool(const Build& build) {
  const std::string beside =
      build.context.find_tool_beside(build.context.find_tool("javac"), "java");
  return beside.empty() ? build.context.tool("java") : beside;
}

/// Without UsePerfData, a JVM that we kill leaves no file in /tmp.
Command java(const Build& build) {
  return {java_tool(build),
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-DONLINE_JUDGE=1",
          "-DBOJ=1",
          "-Xss64m",
          "-Xmx" + std::to_string(build.limits.memory_mb) + "m"};
}

/// A JVM that does not know the last of these passes over it.
const Command unverified = {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
                            "-XX:-BytecodeVerificationRemote"};

/// To verify javac's own classes would take a tenth of its time.
Command javac(const Build& build) {
  Command command = {build.context.tool("javac"), "-proc:none", "-encoding", "UTF-8"};
  for (const std::string& flag :
       unverified + Command{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                            "-Dfile.encoding=UTF-8", "-Duser.language=en"})
    command.push_back("-J" + flag);
  return command;
}

constexpr KnownError java_errors[] = {
    {"IndexOutOfBounds", "crash.bad-index"},
    {"NoSuchElement", "crash.no-input", "java.util.Scanner"},
    {"NoSuchElement", "crash.no-input", "java.util.StringTokenizer"},
    {"NoSuchElement", "crash.empty"},
    {"EmptyStack", "crash.empty"},
    {"NullPointer", "crash.no-input", "java.util.StringTokenizer"},
    {"NullPointer", "crash.no-value"},
    {"StackOverflow", "crash.recursion"},
    {"NumberFormat", "crash.not-a-number"},
    {"Comparable", "crash.no-order"},
};

constexpr const char* host_jar = "babyshark-host.jar";

/// The start of a command that runs a class of ours, with the program's `classes` at hand.
Command java_with_host(const Build& build, const std::string& classes) {
  // Each board's classes are new, so the slower compiler would never pay for itself.
  return java(build) +
         Command{"-XX:TieredStopAtLevel=1", "-cp",
                 build.context.path(host_jar) + build.context.platform().path_separator + classes};
}

/// `entry` is what `java` is told to run, of which the host gets the last word.
void compile_with_host(Build& build, const Command& compile, const Command& entry) {
  if (!build.compile(compile)) return;
  if (entry.back().empty()) return build.program.notes.push_back({"note.no-main"});
  build.program.command = java(build) + entry;
  build.context.write(host_jar, embedded::java_host_jar);
  build.program.host =
      java_with_host(build, entry[1]) + Command{"babysharkhost.Host", entry.back()};
}

/// Each run loads the large class anew, and would spend most of its time on verifying it, and on
/// linking each + of strings.
Program build_java_schema(Build build, const JavaNames& names) {
  const std::string file = build.write_source("schema/" + names.file_name);
  build.program.copy_name = names.file_name;  // On Windows, javac cites it after a backslash.
  if (build.compile(javac(build) + Command{"-g:none", "-XDstringConcat=inline", "-d", "schema",
                                           "-cp", host_jar, "-nowarn", "-Xmaxerrs", "9999", file}))
    build.program.command = build.program.host =
        java_with_host(build, build.context.path("schema")) + unverified +
        Command{"babysharkhost.Host", names.main_class};
  return build.program;
}

}  // namespace

void build_java(Build& build) {
  build.program.known_errors = java_errors;
  JavaNames names = name_java_classes(build.text);
  // On Windows, Java reads its arguments in the system's code page.
  if (!build.context.platform().fits_code_page(names.file_name + names.main_class))
    names = name_java_classes(build.text = with_ascii_names(build.text, names));
  const std::string classes = build.context.path(".");
  // With -g, the tracer finds the names of the variables.
  compile_with_host(build,
                    javac(build) + Command{"-g", "-d", ".", build.write_source(names.file_name)},
                    {"-cp", classes, names.main_class});
  if (!names.has_static_main && !names.main_class.empty()) {
    // An older javac takes some of these, and its java then finds no main.
    if (build.note_if_old({build.context.tool("javac"), "-version"}, {25, 0})) {
      build.program.command.clear();
      build.program.notes.back().key = "note.bare-main";
    }
  }
  if (build.program.host.empty()) return;
  const Command traced =
      java_with_host(build, classes) +
      Command{"babysharkhost.TracingHost", classes, build.program.copy_path(), names.main_class};
  build.program.build_schema = [build, names](const std::string& text) {
    return build_java_schema(build.for_schema(text), names);
  };
  build.program.build_traced = [traced] { return Command(traced); };
}

void fix_java(FixedSource& source, const std::string& errors, const BuildContext& context) {
  if (missing_classes(errors, source.text).empty()) return;
  const std::vector<SourceFile> beside = context.files_beside_source(".java");
  // A class is best taken from the file of its name.
  for (const bool namesake : {true, false}) {
    for (const SourceFile& other : beside) {
      for (const std::string& name : missing_classes(errors, source.text)) {
        if ((other.name == name + ".java") != namesake) continue;
        const auto line = std::count(source.text.begin(), source.text.end(), '\n') + 2;
        if (borrow_class(source.text, name, other.text))
          source.notes.push_back({"note.class-beside", {name, other.name, as_text(line)}});
      }
    }
  }
}

void build_kotlin(Build& build) {
  const std::string tool = build.context.tool("kotlinc");
  java_tool(build);  // Its script looks for one, and must find the one that the sandbox is open to.
  const std::vector<Token> tokens = tokenize(build.text, Syntax::c);
  if (std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
        return a == "fun" && b == "main";
      }) == tokens.end())
    return build.program.notes.push_back({"note.no-fun-main"});
  compile_with_host(build,
                    {tool, "-J-XX:-UsePerfData", "-nowarn", build.write_source("main.kt"),
                     "-include-runtime", "-d", "main.jar"},
                    {"-jar", build.context.path("main.jar")});
  if (build.program.command.empty()) build.note_if_old({tool, "-version"}, {1, 7});
}

}  // namespace babyshark
