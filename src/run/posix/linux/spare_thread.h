// A thread that is started before its owner confines itself, to do what must not be confined.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace babyshark {

/// It lasts as long as the process, so it must never be destroyed.
class SpareThread {
 public:
  SpareThread() {
    std::thread([this] { serve(); }).detach();
  }

  /// Returns when `work` has.
  void run(std::function<void()> work) {
    std::unique_lock lock(mutex_);
    work_ = std::move(work);
    changed_.notify_all();
    changed_.wait(lock, [&] { return !work_; });
  }

 private:
  [[noreturn]] void serve() {
    for (std::unique_lock lock(mutex_);;) {
      changed_.wait(lock, [&] { return static_cast<bool>(work_); });
      work_();
      work_ = nullptr;
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> work_;
};

}  // namespace babyshark
