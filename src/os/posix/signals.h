// Signals, as something that can be polled.
#pragma once

#include <csignal>
#include <initializer_list>

#include "os/disk.h"

namespace babyshark {

/// We hold both ends, so that only data wakes us, and a write never fails. Reading never waits.
struct Pipe {
  Pipe();

  Fd from, to;
};

/// Catches signals while it lives, and offers them on a descriptor. Those that were not taken are
/// raised again afterwards. One that is being ignored, as under nohup, stays ignored.
class Signals {
 public:
  Signals(std::initializer_list<int> signals);
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  int fd() const { return pipe_.from.get(); }

  /// The next signal, or 0 if none is waiting.
  int take() const;

 private:
  struct Before {
    int signal;
    int pipe;
    struct sigaction action;
  };

  Pipe pipe_;
  std::vector<Before> before_;
};

/// Does what `signal` does by default, even while it is being caught.
void raise_unhandled(int signal);

}  // namespace babyshark
