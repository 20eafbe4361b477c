#include "cli/parallel.h"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

namespace babyshark {

std::vector<Report> check_in_parallel(const std::vector<fs::path>& files, const CheckPlan& plan,
                                      int cores, const std::function<void(std::size_t)>& started) {
  const int thread_count = std::clamp(static_cast<int>(files.size()), 1, cores);
  // A worker inherits the sockets of those before it, so the last runner must be destroyed first.
  std::list<Runner> runners;
  for (int i = 0; i < thread_count; ++i) runners.emplace_front(cores / thread_count);
  std::vector<Report> reports(files.size());
  std::atomic<std::size_t> next = 0;
  std::mutex lock;
  std::exception_ptr failure;
  const auto work = [&](Runner& runner) {
    try {
      for (std::size_t i = 0; (i = next++) < files.size();) {
        {
          const std::lock_guard guard(lock);
          started(i + 1);
        }
        reports[i] = check_file(runner, files[i], plan, {});
      }
    } catch (...) {
      const std::lock_guard guard(lock);
      failure = std::current_exception();
      next = files.size();
    }
  };
  std::vector<std::thread> threads;
  for (Runner& runner : runners) threads.emplace_back(work, std::ref(runner));
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
  return reports;
}

}  // namespace babyshark
