// Named pipes, since only they can be read without waiting.
#pragma once

#include <array>

#include "os/windows/api.h"
#include "run/capture.h"

namespace babyshark {

/// Our end of a pipe that one other process may open by its name.
class Pipe {
 public:
  enum class Direction : DWORD { in = PIPE_ACCESS_INBOUND, out = PIPE_ACCESS_OUTBOUND };

  explicit Pipe(Direction direction);
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// The other end of one that we read, for a child to inherit.
  Handle open_for_child() const;

  /// Set when `read_into` has something to do.
  HANDLE event() const { return event_.get(); }

  /// Without waiting. False when nothing was there.
  bool read_into(Capture& capture);

  void write(char byte);

  const std::string name;

 private:
  Handle pipe_;
  Handle event_ = make_event(true);
  OVERLAPPED operation_ = {};
  bool pending_ = false;
  std::array<char, 1 << 16> buffer_;
};

}  // namespace babyshark
