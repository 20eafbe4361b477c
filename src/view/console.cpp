#include "view/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "os/system.h"
#include "view/errors.h"

namespace babyshark {

bool is_terminal(int fd) {
  const char* const term = std::getenv("TERM");
  return isatty(fd) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

TerminalSize terminal_size(int fd) {
  winsize size = {};
  if (ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return {};
  return {size.ws_row, size.ws_col};
}

void Console::print(std::string_view text) {
  if (pending_.size() >= 1 << 16) flush();
  pending_ += text;
}

void Console::flush() {
  const bool written = write_all(STDOUT_FILENO, pending_);
  const int cause = errno;
  flushed_ += pending_.size();
  pending_.clear();
  if (written) return;
  if (cause == EPIPE) throw Interrupted{SIGPIPE};
  throw Refusal{voice.say("error.cannot-print", describe_errno(voice, cause))};
}

void Console::take_back(std::size_t printed) {
  if (printed >= flushed_) pending_.resize(printed - flushed_);
}

void Console::warn(const std::string& message) {
  flush();
  write_all(STDERR_FILENO, "babyshark: " + message + "\n");
}

}  // namespace babyshark
