#include "languages/build.h"

#include <cstdlib>

#include "core/strings.h"
#include "languages/compile_error.h"

namespace babyshark {
namespace {

/// "C:/bin/g++.exe" gives "g++".
std::string tool_name(const std::string& path) {
  const std::string file = path.substr(path.find_last_of("/\\") + 1);
  return file.substr(0, file.rfind('.'));
}

}  // namespace

std::string Build::write_source(const std::string& name) {
  const std::string path = context.write(name, text);
  program.copy_name = name;
  program.folder = path.substr(0, path.size() - name.size());
  return name;
}

Build Build::for_schema(const std::string& schema) const {
  Build other = {context, limits, schema, {}, headers, is_fixed_copy, flags};
  other.program.own_name = program.own_name;
  return other;
}

bool Build::note_if_old(const Command& command, std::pair<int, int> least) {
  const Run told = context.run(command);
  std::string version = told.out + told.err;
  version.erase(0, version.find_first_of("0123456789"));
  version = version.substr(0, version.find_first_not_of("0123456789."));
  const std::vector<std::string> parts = split(version + ".", '.');
  if (version.empty() ||
      std::pair(std::atoi(parts[0].c_str()), std::atoi(parts[1].c_str())) >= least)
    return false;
  program.notes.push_back({"note.old-compiler", {tool_name(command[0]), version}});
  return true;
}

bool Build::accept(const Run& compiler) {
  if (compiler.succeeded()) return true;
  program.compiler_output =
      program.with_own_name(compiler.err.empty() ? compiler.out : compiler.err);
  program.error = read_compile_error(program.own_name, program.compiler_output);
  if (compiler.end != Usage::End::exited) program.notes.push_back({"note.compiler-stopped"});
  return false;
}

}  // namespace babyshark
