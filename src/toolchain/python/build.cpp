// Python, under CPython or PyPy.
#include "core/strings.h"
#include "toolchain/embedded.h"
#include "toolchain/workshop.h"

namespace babyshark {
namespace {

/// Our copy is UTF-8, so a line such as "# coding: cp949" is no longer true.
void spoil_coding_line(std::string& text) {
  const std::size_t cookie = text.substr(0, text.find('\n', text.find('\n') + 1)).find("coding");
  if (cookie != std::string::npos && has(line_around(text.substr(0, cookie), cookie), "#"))
    text[cookie] = '_';
}

void build_with(Workshop& shop, std::string_view interpreters) {
  spoil_coding_line(shop.text);
  const Command quiet = {"-W", "ignore"};
  const Run check = shop.run({Command{shop.tool(interpreters)} + quiet +
                              Command{shop.put("babyshark_syntax.py", embedded::python_syntax),
                                      shop.put_source("main.py")}})[0];
  if (!shop.accept(check)) return;
  Program& program = shop.program;
  const Command python = Command{std::string(trimmed(line_around(check.out, 0)))} + quiet;
  program.command = python + Command{program.copy.string()};
  const Command host = python + Command{shop.put("babyshark_host.py", embedded::python_host)};
  shop.put("babyshark_watcher.py", embedded::python_watcher);
  program.host = host + Command{"plain", program.copy.string()};
  program.build_watched = [watched = host + Command{"watched", program.copy.string()}] {
    return watched;
  };
  program.read_finding = last_line_cited;
}

}  // namespace

void build_python(Workshop& shop) { build_with(shop, "python3|python|py|pypy3"); }
void build_pypy(Workshop& shop) { build_with(shop, "pypy3|pypy"); }

}  // namespace babyshark
