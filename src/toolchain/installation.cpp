#include "toolchain/installation.h"

#include <algorithm>

#include "os/disk.h"

namespace babyshark {
namespace {

/// What Python, PyPy, a JDK, Kotlin, Node, Rust and conda's compilers keep under their prefix.
constexpr const char* installed_parts[] = {"bin",
                                           "lib",
                                           "lib64",
                                           "libexec",
                                           "include",
                                           "pyvenv.cfg",
                                           "lib-python",
                                           "lib_pypy",
                                           "site-packages",
                                           "conf",
                                           "jre",
                                           "release",
                                           "build.txt",
                                           "ssl/openssl.cnf",
                                           "x86_64-conda-linux-gnu",
                                           "aarch64-conda-linux-gnu"};

bool holds_the_home(const fs::path& folder) {
  std::error_code ignored;
  const fs::path real = fs::canonical(folder, ignored);
  const fs::path home = fs::canonical(environment("HOME"), ignored);
  return !real.has_relative_path() ||
         std::mismatch(real.begin(), real.end(), home.begin(), home.end()).first == real.end();
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

void add_once(std::vector<std::string>& list, const fs::path& path) {
  if (std::count(list.begin(), list.end(), path.string()) == 0) list.push_back(path.string());
}

void allow_installation_of(Sandbox& sandbox, const fs::path& tool) {
  if (tool.parent_path().filename() == "bin")
    allow_prefix(sandbox, tool.parent_path().parent_path());
  // A JDK or Go in a conda environment has a prefix of its own, and uses the outer one's libraries.
  for (fs::path above = tool.parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    if (is_there(above / "conda-meta")) return allow_prefix(sandbox, above);
  }
}

}  // namespace

void allow_reading(Sandbox& sandbox, const fs::path& path) {
  if (is_there(path) && !holds_the_home(path)) add_once(sandbox.readable, path);
}

void allow_prefix(Sandbox& sandbox, const fs::path& prefix) {
  if (holds_the_home(prefix)) return;
  if (is_there(prefix / "pkg/tool")) return allow_reading(sandbox, prefix);  // All of it is Go's.
  for (const char* const part : installed_parts) allow_reading(sandbox, prefix / part);
}

void allow_tool(Sandbox& sandbox, const fs::path& tool) {
  allow_reading(sandbox, tool);
  add_once(sandbox.tool_folders, tool.parent_path());
  // A virtual environment, or conda, links to a tool that is installed elsewhere, and needs both.
  allow_installation_of(sandbox, tool);
  std::error_code ignored;
  allow_installation_of(sandbox, fs::canonical(tool, ignored));
}

}  // namespace babyshark
