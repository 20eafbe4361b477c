#include "run/runner.h"

#include <map>

#include "text/encoding.h"

namespace babyshark {
namespace {

bool needs_to_be_alone(const Job& job) {
  return std::any_of(job.input_names.begin(), job.input_names.end(),
                     [](const std::string& name) { return fs::path(name).is_absolute(); });
}

}  // namespace

const Confinement& Runner::confinement() {
  if (!confinement_) confinement_ = available_confinement(scratch());
  return *confinement_;
}

void Runner::cancel_all() {
  for (std::size_t worker = 0; worker < jobs_.size(); ++worker) {
    if (!std::exchange(jobs_[worker], std::nullopt)) continue;
    crew_.cancel(worker);
    try {
      crew_.collect(worker);
    } catch (const NotStarted&) {  // No one is waiting for it.
    }
  }
}

void Runner::run_each(std::size_t count, const std::function<Job(std::size_t)>& job,
                      const Take& take) {
  constexpr std::size_t max_lead = 64;  // Results that may wait behind a slow one.
  const std::size_t workers = count > 0 && needs_to_be_alone(job(0)) ? 1 : jobs_.size();
  std::map<std::size_t, Run> waiting;
  cancel_all();
  for (std::size_t started = 0, taken = 0; taken < count;) {
    for (std::size_t worker = 0; worker < workers; ++worker) {
      if (jobs_[worker] || started >= std::min(count, taken + max_lead)) continue;
      crew_.start(worker, job(started));
      jobs_[worker] = started++;
    }
    if (const auto next = waiting.find(taken); next != waiting.end()) {
      if (!take(taken++, std::move(waiting.extract(next).mapped()))) break;
      continue;
    }
    const std::vector<std::size_t> ready = crew_.wait(interrupts_.waitable());
    interrupts_.heed();
    for (const std::size_t worker : ready) {
      const std::size_t index = std::exchange(jobs_[worker], std::nullopt).value_or(0);
      Run& run = waiting[index] = crew_.collect(worker);
      run.out = decode(run.out);
      run.err = decode(run.err);
    }
  }
  cancel_all();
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
