#include "os/posix/signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <mutex>

namespace babyshark {
namespace {

std::array<std::atomic<int>, NSIG> pipe_of_signal;

void pass_on(int signal) {
  const int cause = errno;
  const char number = static_cast<char>(signal);
  std::ignore = write(pipe_of_signal[signal], &number, 1);
  errno = cause;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends = {};
  if (pipe(ends.data()) != 0) throw_errno("pipe");
  from = Fd(ends[0]);
  to = Fd(ends[1]);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  fcntl(from.get(), F_SETFL, O_NONBLOCK);
}

Signals::Signals(std::initializer_list<int> signals) {
  fcntl(pipe_.to.get(), F_SETFL, O_NONBLOCK);
  struct sigaction catching = {};
  catching.sa_handler = pass_on;
  catching.sa_flags = SA_RESTART;
  for (const int signal : signals) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    before_.push_back({signal, pipe_of_signal[signal].exchange(pipe_.to.get()), action});
    sigaction(signal, &catching, nullptr);
  }
}

Signals::~Signals() {
  for (const auto& [signal, pipe, action] : before_) {
    sigaction(signal, &action, nullptr);
    pipe_of_signal[signal] = pipe;
  }
  while (const int signal = take()) raise(signal);
}

int Signals::take() const {
  char number = 0;
  return read(fd(), &number, 1) > 0 ? number : 0;
}

void raise_unhandled(int signal) {
  struct sigaction before = {};
  sigaction(signal, nullptr, &before);
  std::signal(signal, SIG_DFL);
  raise(signal);
  sigaction(signal, &before, nullptr);
}

struct Interrupts::State {
  Signals signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
};

Interrupts::Interrupts() {
  static std::mutex lock;
  static std::weak_ptr<State> shared;
  const std::lock_guard guard(lock);
  state_ = shared.lock();
  if (!state_) shared = state_ = std::make_shared<State>();
}

Interrupts::~Interrupts() = default;

Waitable Interrupts::waitable() const { return state_->signals.fd(); }

void Interrupts::throw_if_raised() const {
  const int signal = state_->signals.take();
  if (signal == 0) return;
  raise(signal);  // For the other threads.
  throw Interrupted{signal};
}

void die_of(int signal) {
  raise_unhandled(signal);
  _exit(128 + signal);
}

}  // namespace babyshark
