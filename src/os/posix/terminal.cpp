#include "os/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <array>

#include "os/posix/signals.h"

namespace babyshark {

const std::string_view end_of_input_keys = "Ctrl-D";

bool is_interactive(int fd) { return isatty(fd) != 0; }

bool is_terminal(int fd) { return is_interactive(fd) && environment("TERM") != "dumb"; }

TerminalSize terminal_size(int fd) {
  winsize size = {};
  if (ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return {};
  return {size.ws_row, size.ws_col};
}

bool show(int fd, std::string_view text) { return write_all(fd, text); }

bool has_input(int fd) {
  pollfd ready = {fd, POLLIN};
  return poll(&ready, 1, 0) > 0 && (ready.revents & POLLNVAL) == 0;
}

/// Finder opens a file in Terminal, which keeps its window.
bool has_own_window() { return false; }

std::optional<std::string> read_typed_line() {
  std::string line;
  for (char typed = 0; read_some(standard_input, {&typed, 1}) > 0; line += typed) {
    if (typed == '\n') return line;
  }
  return std::nullopt;
}

struct Screen::State {
  Signals signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
  Fd keyboard{open("/dev/tty", O_RDONLY | O_CLOEXEC)};
  termios before = {};

  void enter() {
    tcgetattr(keyboard.get(), &before);
    termios raw = before;
    raw.c_lflag &= ~(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard.get(), TCSANOW, &raw);
    show(standard_output, to_other_screen);
  }

  void leave() const {
    show(standard_output, to_usual_screen);
    tcsetattr(keyboard.get(), TCSAFLUSH, &before);
  }
};

Screen::Screen() : state_(std::make_unique<State>()) {
  // A terminal that controls no one.
  if (state_->keyboard.get() < 0) state_->keyboard = Fd(dup(standard_output));
  state_->enter();
}

Screen::~Screen() { state_->leave(); }

std::string Screen::wait_for_keys(std::optional<std::chrono::milliseconds> most) {
  // On macOS, poll() does not take a terminal.
  const int keyboard = state_->keyboard.get();
  fd_set ready;
  FD_ZERO(&ready);
  for (const int fd : {keyboard, state_->signals.fd()}) FD_SET(fd, &ready);
  const int wait = most ? static_cast<int>(most->count()) : 0;
  timeval time = {wait / 1000, wait % 1000 * 1000};
  const bool woken = select(std::max(keyboard, state_->signals.fd()) + 1, &ready, nullptr, nullptr,
                            most ? &time : nullptr) > 0;
  if (const int signal = state_->signals.take(); signal == SIGTSTP) {
    state_->leave();
    raise_unhandled(signal);
    state_->enter();
    return "";
  } else if (signal != 0 && signal != SIGWINCH) {
    throw Interrupted{signal};
  }
  if (!woken || !FD_ISSET(keyboard, &ready)) return "";
  std::array<char, 256> keys;
  const ssize_t count = read(keyboard, keys.data(), keys.size());
  return count > 0 ? std::string(keys.data(), count) : "\x04";
}

}  // namespace babyshark
