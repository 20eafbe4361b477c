// Which calls and loop rounds are open while a stream is read, and what each site last gave.
// A tracer reports neither the end of a loop nor an exception, so both are inferred from where the
// next event stands.
#pragma once

#include <utility>

#include "trace/trace.h"

namespace babyshark {

class Scopes {
 public:
  explicit Scopes(Trace& trace) : trace_(trace) {}

  EventId innermost() const { return open_.empty() ? 0 : open_.back(); }
  /// The `enter` of the call that is running, or 0 at the top level.
  EventId frame() const { return frames_.empty() ? 0 : frames_.back().enter; }
  int call_depth() const { return static_cast<int>(frames_.size()); }

  /// The site's last event in this call.
  EventId& latest(int site);

  /// Closes all that an event at this site cannot be in. For a round, returns the one before it in
  /// the same run of its loop, or 0.
  EventId move_to(int site);

  void open(EventId scope);
  /// Returns the `call_start` of that site, or 0 if none is open.
  EventId close_call(int site);
  void close_frame();
  void close_all() { close_from(0); }

 private:
  struct Frame {
    EventId enter;
    std::size_t depth;  // Where it is in `open_`.
    std::vector<std::pair<int, EventId>>
        overwritten;  // What recursion must give back to `latest_`.
    bool is_recursive;
  };

  std::size_t frame_start() const { return frames_.empty() ? 0 : frames_.back().depth + 1; }
  int& calls_open(int function);
  bool is_in_loop(int site, int loop) const;
  void close_from(std::size_t depth);

  Trace& trace_;
  std::vector<EventId> open_;
  std::vector<Frame> frames_;
  std::vector<EventId> latest_;
  std::vector<int> calls_open_;  // By function.
  int last_loop_ = -1;
};

}  // namespace babyshark
