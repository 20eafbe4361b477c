// JavaScript, under Node.
#include "languages/build.h"

#include "core/strings.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

bool is_module(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Syntax::javascript);
  return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
           return a == "import" && b != "(";
         }) != tokens.end();
}

Command build_traced(const Build& build, const std::string& node, const Command& host) {
  const std::pair<std::string, std::string_view> instrumenter[] = {
      {"acorn", embedded::acorn},
      {"assignments", embedded::javascript_assignments},
      {"copy", embedded::javascript_copy},
      {"expressions", embedded::javascript_expressions},
      {"functions", embedded::javascript_functions},
      {"instrument", embedded::javascript_instrument},
      {"scopes", embedded::javascript_scopes},
      {"statements", embedded::javascript_statements},
      {"tree", embedded::javascript_tree},
      {"write_traced", embedded::javascript_write_traced},
  };
  for (const auto& [name, text] : instrumenter)
    build.context.write("babyshark/" + name + ".cjs", text);
  const std::string traced = "traced-" + build.program.copy_name;
  const Command instrument = {node, "babyshark/write_traced.cjs", build.program.copy_name, traced};
  if (!build.context.run(instrument).succeeded()) return {};
  return host + Command{"traced", build.context.path(traced)};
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
  build.context.write("babyshark/tracer.cjs", embedded::javascript_tracer);
  program.host = host + Command{"plain", program.copy_path()};
  program.build_traced = [build, tool, host] { return build_traced(build, tool, host); };
}

}  // namespace babyshark
