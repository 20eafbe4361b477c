// JavaScript, under Node.
#include "languages/build.h"

#include "core/strings.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

constexpr KnownError node_errors[] = {
    {"ReferenceError", "crash.no-such-name"},
    {"Cannot find module", "crash.no-module"},
    {"call stack", "crash.recursion"},
    {"of undefined", "crash.no-value"},
    {"of null", "crash.no-value"},
    {"undefined is not iterable", "crash.no-value"},
    {"as it is undefined", "crash.no-value"},
    {"Assignment to constant", "crash.constant"},
};

/// As Node does, it takes a .js file for a module if it parses only as one: with `import`, or with
/// `await` outside any function. If it parses as neither, the later error is the real one.
bool check_syntax(Build& build, const std::string& node) {
  const auto parses_as = [&](const std::string& name) {
    return build.compile({node, "--check", build.write_source(name)});
  };
  const std::string own_name = lower_case(build.program.own_name);
  if (own_name.ends_with(".mjs")) return parses_as("main.mjs");
  const Program before = build.program;
  if (parses_as("main.cjs")) return true;
  const Program as_script = std::exchange(build.program, before);
  if (parses_as("main.mjs")) return true;
  if (build.program.error.line <= as_script.error.line) build.program = as_script;
  return false;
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
  if (!check_syntax(build, tool)) {
    build.note_if_old({tool, "--version"}, {16, 0});
    return;
  }
  Program& program = build.program;
  const Command node = Command{tool} + build.context.platform().node_flags;
  program.command = node + Command{program.copy_path()};
  const std::string host_file =
      build.context.write("babyshark/host.cjs", embedded::javascript_host);
  const Command host = node + Command{host_file};
  build.context.write("babyshark/tracer.cjs", embedded::javascript_tracer);
  build.context.write("babyshark/snapshots.cjs", embedded::javascript_snapshots);
  build.context.write("babyshark/switches.cjs", embedded::javascript_switches);
  // Each run takes other branches, so V8 would optimise its large functions again and again.
  program.build_schema = [build, tool, node, host_file](const std::string& text) {
    Build schema = build.for_schema(text);
    if (schema.compile({tool, "--check", schema.write_source("schema-" + build.program.copy_name)}))
      schema.program.command = schema.program.host =
          node + Command{"--no-opt", host_file, "schema", schema.program.copy_path()};
    return schema.program;
  };
  program.known_errors = node_errors;
  program.host = host + Command{"plain", program.copy_path()};
  program.build_traced = [build, tool, host] { return build_traced(build, tool, host); };
}

}  // namespace babyshark
