// Work on a thread of its own, which can be abandoned, and work that must end by a deadline.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "core/runs.h"

namespace babyshark {

struct OutOfTime {};

/// While it lives, it binds this thread and the work that the thread starts.
class Deadline {
 public:
  explicit Deadline(Seconds from_now);
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline();

  /// The runner calls this often. Throws `OutOfTime`.
  static void stop_if_passed();

 private:
  Seconds outer_;
};

class Background {
 public:
  explicit Background(std::function<void()> work);
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  /// Abandons the work, and waits until it has noticed.
  ~Background();

  /// Its next call of `stop_if_abandoned` unwinds it. So it does for the work that it started.
  void abandon() { is_abandoned_ = true; }

  bool is_done() const { return is_done_; }

  /// Waits for the work, and throws what it threw.
  void join();

  /// The runner calls this often. It does nothing on the main thread.
  static void stop_if_abandoned();

 private:
  const Background* parent_;
  std::atomic<bool> is_abandoned_ = false, is_done_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace babyshark
