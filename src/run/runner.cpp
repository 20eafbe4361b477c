#include "run/runner.h"

#include <map>

#include "run/background.h"
#include "text/encoding.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;

/// For a build, a traced program and a long run that go on beside the judge's own jobs.
constexpr int spare_workers = 3;

/// Starting one more host costs as much as hundreds of its jobs, so a short batch does without.
constexpr Seconds wait_for_another_host = 60ms;

}  // namespace

/// The jobs of one call that are under way. Those that are left at its end are cancelled.
class Runner::Batch {
 public:
  explicit Batch(Runner& runner) : runner_(runner) {}
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  ~Batch() {
    const auto ignoring_failure = [](const auto& action) {
      try {
        action();
      } catch (...) {  // No one is waiting for these jobs.
      }
    };
    for (const auto& job : running_) ignoring_failure([&] { runner_.pool_.cancel(job.first); });
    for (const auto& job : running_) {
      ignoring_failure([&] { runner_.pool_.collect(job.first); });
      runner_.give_back(job.first);
    }
  }

  std::size_t size() const { return running_.size(); }

  /// False if no worker is to be had now.
  bool start(std::size_t index, const Job& job) {
    // Traced jobs are few, and their host is the slowest to start.
    const bool is_long = job.tracing.empty() && now() - began_ > wait_for_another_host;
    const std::optional<std::size_t> worker = runner_.borrow(job, running_.empty(), is_long);
    if (!worker) return false;
    running_[*worker] = index;
    runner_.pool_.start(*worker, job);
    return true;
  }

  /// Waits a moment, and adds the results that have come, by their jobs' indexes.
  void collect(std::map<std::size_t, Run>& results) {
    std::vector<std::size_t> workers;
    for (const auto& [worker, index] : running_) workers.push_back(worker);
    const std::vector<std::size_t> ready =
        runner_.pool_.wait(workers, runner_.interrupts_.waitable(), 10ms);
    runner_.stop_if_due();
    for (const std::size_t worker : ready) {
      Run& run = results[running_.extract(worker).mapped()];
      try {
        run = runner_.pool_.collect(worker);
      } catch (const NotStarted&) {
        runner_.give_back(worker);
        throw;
      }
      runner_.give_back(worker);
      run.out = decode(run.out);
      run.err = decode(run.err);
    }
  }

 private:
  Runner& runner_;
  std::map<std::size_t, std::size_t> running_;  // Each worker's job.
  Seconds began_ = now();
};

Runner::Runner(int parallel)
    : parallel_(parallel),
      workers_(parallel > 1 ? parallel + spare_workers : 1),
      pool_(static_cast<int>(workers_.size()), scratch()) {}

const Confinement& Runner::confinement() {
  const std::lock_guard guard(lock_);
  if (!confinement_) confinement_ = available_confinement(scratch());
  return *confinement_;
}

std::optional<std::size_t> Runner::borrow(const Job& job, bool is_first, bool is_long) {
  const std::lock_guard guard(lock_);
  // Every batch gets one worker. More would only take the core of a run that is being waited for.
  const auto runs = std::count_if(workers_.begin(), workers_.end(), [](const Worker& worker) {
    return worker.is_busy && !worker.builds;
  });
  if (!is_first && runs >= static_cast<std::ptrdiff_t>(parallel_)) return std::nullopt;
  const bool may_start_host = is_first || is_long;
  const auto fitness = [&](const Worker& worker) {
    return worker.is_busy ? 0 : worker.host == job.command ? 3 : worker.host.empty() ? 2 : 1;
  };
  const auto best =
      std::max_element(workers_.begin(), workers_.end(),
                       [&](const Worker& a, const Worker& b) { return fitness(a) < fitness(b); });
  if (best->is_busy || (job.hosted && best->host != job.command && !may_start_host))
    return std::nullopt;
  best->is_busy = true;
  best->builds = !job.folder.empty();
  if (job.hosted) best->host = job.command;
  return best - workers_.begin();
}

void Runner::give_back(std::size_t worker) {
  const std::lock_guard guard(lock_);
  workers_[worker].is_busy = false;
}

void Runner::stop_if_due() const {
  interrupts_.throw_if_raised();
  Background::stop_if_abandoned();
  Deadline::stop_if_passed();
}

StartWork Runner::starter() const {
  if (parallel_ == 1) return start_later;
  return [](std::function<void()> work) -> Join {
    return [background = std::make_shared<Background>(std::move(work))] { background->join(); };
  };
}

void Runner::run_each(std::size_t count, const std::function<Job(std::size_t)>& job,
                      const Take& take) {
  constexpr std::size_t max_lead = 64;  // Results that may wait behind a slow one.
  const std::size_t parallel = count > 0 && shares_a_file(job(0).input_names) ? 1 : parallel_;
  std::map<std::size_t, Run> results;
  Batch batch(*this);
  for (std::size_t started = 0, taken = 0; taken < count;) {
    while (batch.size() < parallel && started < std::min(count, taken + max_lead) &&
           batch.start(started, job(started)))
      ++started;
    if (!results.contains(taken)) {
      batch.collect(results);
    } else if (Run run = std::move(results.extract(taken).mapped());
               !take(taken++, std::move(run))) {
      return;
    }
  }
}

std::vector<Run> Runner::run_all(const std::vector<Job>& jobs) {
  std::vector<Run> runs;
  run_each(
      jobs.size(), [&](std::size_t i) { return jobs[i]; },
      [&](std::size_t, Run run) {
        runs.push_back(std::move(run));
        return true;
      });
  return runs;
}

}  // namespace babyshark
