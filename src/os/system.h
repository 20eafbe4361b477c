// Owners for what the operating system hands out, so that unwinding cleans up everything.
// Failures throw std::system_error, or std::filesystem::filesystem_error where a path is known.
#pragma once

#include <chrono>
#include <csignal>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace babyshark {

namespace fs = std::filesystem;

inline std::chrono::duration<double> now() {
  return std::chrono::steady_clock::now().time_since_epoch();
}

/// Thrown when a signal asks us to stop. `main` then dies of that signal.
struct Interrupted {
  int signal;
};

[[noreturn]] void throw_errno(const fs::path& path);

class Fd {
 public:
  explicit Fd(int fd = -1) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd();

  int get() const { return fd_; }

 private:
  int fd_;
};

Fd open_file(const fs::path& path, int flags, int mode = 0666);

/// False, with errno set, if not all of it could be written.
bool write_all(int fd, std::string_view bytes);

/// Holds signals back while it lives, and offers them on a descriptor that can be polled.
/// One that is being ignored, as under nohup, stays ignored.
class Signals {
 public:
  Signals(std::initializer_list<int> signals);
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  int fd() const { return fd_.get(); }

  /// The next signal, or 0 if none is waiting.
  int take() const;

 private:
  sigset_t before_ = {};
  Fd fd_;
};

/// Does what `signal` does by default, even while it is held back.
void suffer(int signal);

}  // namespace babyshark
