// Workers are threads. If we are killed, the system closes their job objects, which ends all runs.
#include "run/worker_pool.h"

#include <atomic>
#include <deque>
#include <thread>

#include "os/windows/api.h"
#include "run/runner.h"
#include "run/supervisor.h"

namespace babyshark {

class Worker {
 public:
  explicit Worker(const fs::path& folder) : thread_([=, this] { serve(folder); }) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    dismissed_ = true;
    cancel();
    SetEvent(work_.get());
    thread_.join();
  }

  void start(const Job& job) {
    job_ = job;
    ResetEvent(cancel_.get());
    SetEvent(work_.get());
  }

  void cancel() const { SetEvent(cancel_.get()); }

  HANDLE done() const { return done_.get(); }

  Run collect() {
    WaitForSingleObject(done_.get(), INFINITE);
    ResetEvent(done_.get());
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::move(run_);
  }

 private:
  void serve(const fs::path& folder) {
    std::optional<Supervisor> supervisor;
    while (WaitForSingleObject(work_.get(), INFINITE) == WAIT_OBJECT_0 && !dismissed_) {
      try {
        run_ = (supervisor ? *supervisor : supervisor.emplace(folder))
                   .run(job_, reinterpret_cast<Waitable>(cancel_.get()));
      } catch (...) {
        failure_ = std::current_exception();
      }
      SetEvent(done_.get());
    }
  }

  Handle work_ = make_event(false), cancel_ = make_event(true), done_ = make_event(true);
  std::atomic<bool> dismissed_ = false;
  Job job_;
  Run run_;
  std::exception_ptr failure_;
  std::thread thread_;
};

struct WorkerPool::State {
  std::deque<Worker> workers;
};

WorkerPool::WorkerPool(int workers, const fs::path& scratch) : state_(std::make_unique<State>()) {
  for (int number = 0; number < workers; ++number)
    state_->workers.emplace_back(scratch / ("run" + std::to_string(number)));
}

WorkerPool::~WorkerPool() = default;

void WorkerPool::start(std::size_t worker, const Job& job) { state_->workers[worker].start(job); }

void WorkerPool::cancel(std::size_t worker) { state_->workers[worker].cancel(); }

std::vector<std::size_t> WorkerPool::wait(const std::vector<std::size_t>& workers, Waitable wake,
                                          std::chrono::milliseconds most) {
  std::vector<HANDLE> events = {as_handle(wake)};
  for (const std::size_t worker : workers) events.push_back(state_->workers[worker].done());
  WaitForMultipleObjects(std::min<DWORD>(events.size(), MAXIMUM_WAIT_OBJECTS), events.data(), FALSE,
                         most.count());
  std::vector<std::size_t> ready;
  for (const std::size_t worker : workers) {
    if (WaitForSingleObject(state_->workers[worker].done(), 0) == WAIT_OBJECT_0)
      ready.push_back(worker);
  }
  return ready;
}

Run WorkerPool::collect(std::size_t worker) { return state_->workers[worker].collect(); }

int available_cores() {
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

}  // namespace babyshark
