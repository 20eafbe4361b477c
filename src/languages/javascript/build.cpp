// JavaScript, under Node.
#include "languages/build.h"

#include "languages/dialects.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

bool is_module(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::javascript);
  return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
           return a == "import" && b != "(";
         }) != tokens.end();
}

}  // namespace

void build_javascript(Build& build) {
  const std::string tool = build.context.tool("node|nodejs");
  const bool as_module =
      lower_case(build.program.own_name).ends_with(".mjs") || is_module(build.text);
  if (!build.compile({tool, "--check", build.write_source(as_module ? "main.mjs" : "main.cjs")})) {
    build.note_if_old({tool, "--version"}, {16, 0});
    return;
  }
  Program& program = build.program;
  const Command node = Command{tool} + build.context.platform().node_flags;
  program.command = node + Command{program.copy_path()};
  const Command host =
      node + Command{build.context.write("babyshark/host.cjs", embedded::javascript_host)};
  build.context.write("babyshark/watcher.cjs", embedded::javascript_watcher);
  program.host = host + Command{"plain", program.copy_path()};
  program.build_traced = [build, host] {
    const std::string name = "traced-" + build.program.copy_name;
    return host +
           Command{"traced", build.context.write(name, rewrite(build.text, javascript_dialect))};
  };
}

}  // namespace babyshark
