#include "os/system.h"

#include <csignal>
#include <cstdlib>

#include "core/strings.h"
#include "os/signal_name.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it.

namespace babyshark {
namespace {

static_assert(broken_pipe == SIGPIPE);

const char* called_as = "babyshark";

}  // namespace

const char path_separator = ':';

std::vector<std::string> start_up(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);  // These two come back as errors, so that we clean up first.
  std::signal(SIGXFSZ, SIG_IGN);
  if (argc == 0) return {};
  called_as = argv[0];
  return {argv + 1, argv + argc};
}

std::string own_command() {
  const std::string called = called_as;
  const bool plain = called.find_first_of(" '\"\\$`&;|<>()*?[]{}!#~") == std::string::npos;
  return plain ? called : "'" + replaced(called, "'", "'\\''") + "'";
}

std::string environment(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

Variables all_variables() {
  Variables variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::vector<std::string> parts = split(*entry, '=', 2);
    variables[parts.front()] = parts.back();
  }
  return variables;
}

std::string system_locale() { return ""; }

bool fits_code_page(const std::string& /*text*/) { return true; }

std::string signal_name(int signal) {
  constexpr std::pair<int, const char*> names[] = {
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
      {SIGBUS, "SIGBUS"},   {SIGTRAP, "SIGTRAP"}, {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"},
      {SIGPIPE, "SIGPIPE"}, {SIGXFSZ, "SIGXFSZ"}};
  for (const auto& [number, name] : names) {
    if (number == signal) return name;
  }
  return as_text(signal);
}

}  // namespace babyshark
