#include "os/system.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <cerrno>

namespace babyshark {

void throw_errno(const fs::path& path) {
  throw fs::filesystem_error("", path, {errno, std::generic_category()});
}

Fd::~Fd() {
  if (fd_ >= 0) close(fd_);
}

Fd open_file(const fs::path& path, int flags, int mode) {
  const int fd = open(path.c_str(), flags | O_CLOEXEC, mode);
  if (fd < 0) throw_errno(path);
  return Fd(fd);
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(fd, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd room = {fd, POLLOUT};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

Signals::Signals(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&set, signal);
  }
  fd_ = Fd(signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK));
  if (fd() < 0) throw_errno("signalfd");
  sigprocmask(SIG_BLOCK, &set, &before_);
}

Signals::~Signals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

int Signals::take() const {
  signalfd_siginfo info = {};
  return read(fd(), &info, sizeof info) > 0 ? static_cast<int>(info.ssi_signo) : 0;
}

void suffer(int signal) {
  sigset_t only;
  sigset_t before;
  sigemptyset(&only);
  sigaddset(&only, signal);
  std::signal(signal, SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &only, &before);
  raise(signal);
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace babyshark
