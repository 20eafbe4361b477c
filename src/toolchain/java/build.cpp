// Java and Kotlin.
#include "os/encoding.h"
#include "toolchain/dialects.h"
#include "toolchain/embedded.h"
#include "toolchain/java/classes.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

/// The one beside javac, as the first on the PATH may be an older runtime.
std::string java_tool(const Workshop& shop) {
  std::error_code ignored;
  const fs::path compiler = fs::canonical(Workshop::optional_tool("javac"), ignored);
  const std::string beside =
      compiler.empty() ? "" : find_tool((compiler.parent_path() / "java").string());
  return beside.empty() ? shop.tool("java") : beside;
}

/// Without UsePerfData, a JVM that we kill leaves no file in /tmp.
Command java(const Workshop& shop) {
  return {java_tool(shop),    "-Dfile.encoding=UTF-8",
          "-XX:+UseSerialGC", "-XX:-UsePerfData",
          "-DONLINE_JUDGE=1", "-DBOJ=1",
          "-Xss64m",          "-Xmx" + std::to_string(shop.limits.memory_mb) + "m"};
}

Command javac(const std::string& tool, const std::string& output = ".") {
  return {tool,
          "-J-XX:TieredStopAtLevel=1",
          "-J-XX:+UseSerialGC",
          "-J-XX:-UsePerfData",
          "-J-Dfile.encoding=UTF-8",
          "-J-Duser.language=en",
          "-proc:none",
          "-encoding",
          "UTF-8",
          "-d",
          output};
}

/// Compiles the host beside the program, where there is a javac. `entry` is what `java` is told to
/// run, of which the host gets the last word.
void compile_with_host(Workshop& shop, const Command& compile, const Command& entry) {
  std::vector<Command> commands = {compile};
  if (const std::string tool = Workshop::optional_tool("javac"); !tool.empty())
    commands.push_back(javac(tool) +
                       Command{shop.put("babysharkhost/Host.java", embedded::java_host),
                               shop.put("babysharkhost/Watcher.java", embedded::java_watcher)});
  const std::vector<Run> runs = shop.run(commands);
  if (!shop.accept(runs[0])) return;
  if (entry.back().empty()) return shop.program.notes.push_back({"note.no-main"});
  shop.program.command = java(shop) + entry;
  // Each board's classes are new, so the slower compiler would never pay for itself.
  if (runs.size() > 1 && runs[1].succeeded())
    shop.program.host = java(shop) + Command{"-XX:TieredStopAtLevel=1", "-cp",
                                             shop.folder.string() + path_separator + entry[1],
                                             "babysharkhost.Host", entry.back()};
}

/// The copy's classes go beside it, and come first on the class path.
Command build_watched(const Workshop& shop, const JavaNames& names) {
  const Command compile =
      javac(shop.tool("javac"), "watched") +
      Command{"-cp", ".", shop.put("watched/" + names.file_name, rewrite(shop.text, java_dialect))};
  if (!shop.run({compile})[0].succeeded()) return {};
  return java(shop) +
         Command{"-cp", (shop.folder / "watched").string() + path_separator + shop.folder.string(),
                 "-XX:TieredStopAtLevel=1", "babysharkhost.Watcher", names.main_class};
}

}  // namespace

void build_java(Workshop& shop) {
  JavaNames names = name_java_classes(shop.text);
  // On Windows, Java reads its arguments in the system's code page.
  if (!fits_code_page(names.file_name + names.main_class))
    names = name_java_classes(shop.text = with_ascii_names(shop.text, names));
  compile_with_host(shop, javac(shop.tool("javac")) + Command{shop.put_source(names.file_name)},
                    {"-cp", shop.folder.string(), names.main_class});
  if (!names.has_static_main && !names.main_class.empty()) {
    // An older javac takes some of these, and its java then finds no main.
    if (shop.note_if_old({shop.tool("javac"), "-version"}, {25, 0})) {
      shop.program.command.clear();
      shop.program.notes.back().key = "note.bare-main";
    }
  }
  if (!shop.program.host.empty())
    shop.program.build_watched = [shop, names] { return build_watched(shop, names); };
}

void mend_java(Mended& source, const std::string& errors, const fs::path& file) {
  constexpr std::size_t largest_helper = 1 << 16;
  std::error_code ignored;
  std::vector<fs::path> beside(fs::directory_iterator(fs::absolute(file).parent_path(), ignored),
                               {});
  std::sort(beside.begin(), beside.end());
  // A class is best taken from the file of its name.
  for (const bool namesake : {true, false}) {
    for (const fs::path& other : beside) {
      if (other.extension() != ".java" || fs::file_size(other, ignored) > largest_helper) continue;
      for (const std::string& name : missing_classes(errors, source.text)) {
        if ((other.stem() == name) != namesake) continue;
        const auto line = std::count(source.text.begin(), source.text.end(), '\n') + 2;
        if (borrow_class(source.text, name, to_utf8(read_file(other, largest_helper))))
          source.notes.push_back(
              {"note.class-beside", {name, other.filename().string(), as_text(line)}});
      }
    }
  }
}

void build_kotlin(Workshop& shop) {
  const std::string tool = shop.tool("kotlinc");
  const std::vector<Token> tokens = tokenize(shop.text, Syntax::c);
  if (std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
        return a == "fun" && b == "main";
      }) == tokens.end())
    return shop.program.notes.push_back({"note.no-fun-main"});
  compile_with_host(shop,
                    {tool, "-J-XX:-UsePerfData", "-nowarn", shop.put_source("main.kt"),
                     "-include-runtime", "-d", "main.jar"},
                    {"-jar", (shop.folder / "main.jar").string()});
  if (shop.program.command.empty()) shop.note_if_old({tool, "-version"}, {1, 7});
}

}  // namespace babyshark
