// What we ask of the operating system about our own process. All text is UTF-8. This header and
// its neighbours are implemented in os/posix and in os/windows.
// Failures throw std::system_error, or std::filesystem::filesystem_error where a path is known.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace babyshark {

namespace fs = std::filesystem;

inline std::chrono::duration<double> now() {
  return std::chrono::steady_clock::now().time_since_epoch();
}

[[noreturn]] inline void throw_errno(const fs::path& path) {
  throw fs::filesystem_error("", path, {errno, std::generic_category()});
}

/// Readies the process, and returns its arguments as a shell would give them, wildcards expanded.
std::vector<std::string> start_up(int argc, char** argv);

/// A word that the user's shell will run us by, as we may not be installed.
std::string own_command();

/// Empty if it is not set.
std::string environment(const std::string& name);

/// Where the case of a name does not count, it is in capitals.
using Variables = std::map<std::string, std::string>;
Variables all_variables();

/// As in "ko_KR", where the system has a language besides the environment's. Otherwise empty.
std::string system_locale();

/// Whether a program that knows only the system's own code page can be given this as an argument.
bool fits_code_page(const std::string& text);

/// Between the folders of a search path.
extern const char path_separator;

/// Thrown when a signal asks us to stop. `main` then dies of that signal.
struct Interrupted {
  int signal;
};
inline constexpr int broken_pipe = 13;  // SIGPIPE, wherever there is one.

[[noreturn]] void die_of(int signal);

/// A descriptor or a handle that can be waited for, or -1.
using Waitable = std::intptr_t;

/// Holds back Ctrl-C and its kin while any of these lives. One that came then has its effect.
class Interrupts {
 public:
  Interrupts();
  ~Interrupts();

  Waitable waitable() const;

  /// Throws `Interrupted` if one has come.
  void throw_if_raised() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace babyshark
