// Python, under CPython or PyPy.
#include "languages/build.h"

#include "core/strings.h"
#include "languages/embedded.h"

namespace babyshark {
namespace {

constexpr KnownError python_errors[] = {
    {"UnboundLocalError", "crash.unbound-local"},
    {"NameError", "crash.no-such-name"},
    {"No module named", "crash.no-module"},
    {"empty", "crash.empty"},
    {"EOFError", "crash.no-input"},
    {"IndexError", "crash.bad-index"},
    {"KeyError", "crash.bad-key"},
    {"RecursionError", "crash.recursion"},
    {"NoneType", "crash.no-value"},
    {"values to unpack", "crash.unpack"},
    {"invalid literal for int", "crash.not-a-number"},
};

/// Our copy is UTF-8, so a line such as "# coding: cp949" is no longer true.
void spoil_coding_line(std::string& text) {
  const std::size_t cookie = text.substr(0, text.find('\n', text.find('\n') + 1)).find("coding");
  if (cookie != std::string::npos && has(line_around(text.substr(0, cookie), cookie), "#"))
    text[cookie] = '_';
}

void build_with(Build& build, std::string_view interpreters) {
  spoil_coding_line(build.text);
  const Command python = {build.context.tool(interpreters), "-W", "ignore"};
  // With -S it starts sooner, and a check of syntax needs no packages.
  const Command check_syntax =
      python + Command{"-S", build.context.write("babyshark_syntax.py", embedded::python_syntax)};
  if (!build.compile(check_syntax + Command{build.write_source("main.py")})) return;
  Program& program = build.program;
  program.command = python + Command{program.copy_path()};
  const Command host =
      python + Command{"-S", build.context.write("babyshark_host.py", embedded::python_host)};
  build.context.write("babyshark_expressions.py", embedded::python_expressions);
  build.context.write("babyshark_instrument.py", embedded::python_instrument);
  build.context.write("babyshark_patterns.py", embedded::python_patterns);
  build.context.write("babyshark_sites.py", embedded::python_sites);
  build.context.write("babyshark_snapshots.py", embedded::python_snapshots);
  build.context.write("babyshark_tracer.py", embedded::python_tracer);
  program.host = host + Command{"plain", program.copy_path()};
  program.build_traced = [traced = host + Command{"traced", program.copy_path()}] {
    return traced;
  };
  program.build_schema = [build, check_syntax, host](const std::string& text) {
    Build schema = build.for_schema(text);
    if (schema.compile(check_syntax + Command{schema.write_source("schema.py")}))
      schema.program.command = schema.program.host =
          host + Command{"schema", schema.program.copy_path()};
    return schema.program;
  };
  program.read_finding = last_line_cited;
  program.known_errors = python_errors;
}

}  // namespace

void build_python(Build& build) { build_with(build, "python3|python|py|pypy3"); }
void build_pypy(Build& build) { build_with(build, "pypy3|pypy"); }

}  // namespace babyshark
