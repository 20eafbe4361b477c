#include "run/supervisor.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "core/events.h"
#include "run/platform.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;
using End = Usage::End;

constexpr auto tick = 10ms;

/// A cancelled job of a host may take this long to end, as another host is dear to start.
constexpr Seconds grace = 50ms;

/// Marks the run if it is past a limit.
void enforce(const Limits& limits, std::int64_t output, Run& run) {
  if (run.cost() > limits.cpu + limits.patience) run.end = End::asleep;
  if (run.cpu > limits.cpu) run.end = End::too_slow;
  if (run.memory_kb > std::int64_t{limits.memory_mb} << 10) run.end = End::too_much_memory;
  if (output > std::int64_t{limits.output_mb} << 20) run.end = End::too_much_output;
}

/// Adds what was used in the time that has `passed` since the last look.
void account(const Activity& activity, Seconds passed, Run& run) {
  // If we were kept waiting ourselves, we do not know what it did meanwhile.
  if (!activity.busy)
    run.idle += std::clamp<Seconds>(passed - (activity.cpu - run.cpu), 0s, 2 * tick);
  run.cpu = std::max(run.cpu, activity.cpu);
  run.memory_kb = std::max(run.memory_kb, activity.memory_kb);
}

void set_soft_limit(int resource, rlim_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

}  // namespace

Supervisor::Supervisor(fs::path folder) : folder_(std::move(folder)) {
  adopt_orphans();
  set_soft_limit(RLIMIT_STACK, 64 << 20);  // Also each new thread's stack, so it cannot be huge.
  set_soft_limit(RLIMIT_FSIZE, 256 << 20);
  set_soft_limit(RLIMIT_CORE, 0);
  setenv("LC_ALL", "C.UTF-8", 1);  // Korean class names, and messages that we can read.
  setenv("TMPDIR", folder_.c_str(), 1);
  setenv("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1", 1);
  fs::create_directory(folder_);
}

void Supervisor::end_orphans() const {
  siginfo_t info = {};
  while (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0) {
    std::vector<pid_t> orphans = children_of(getpid());
    if (host_) std::erase(orphans, host_->pid);
    if (orphans.empty()) return;
    for (const pid_t orphan : orphans) kill(orphan, SIGKILL);
    for (const pid_t orphan : orphans) waitpid(orphan, nullptr, 0);
  }
}

void Supervisor::dismiss_host() {
  if (Run ignored; host_) host_->end(ignored);
  host_.reset();
  end_orphans();
}

bool Supervisor::attend(const Child& child, const Limits& limits, int cancel, Run& run) {
  const Seconds start = now();
  const Seconds cpu_before = run.hosted ? cpu_time_of(child.pid) : 0s;
  Capture out;
  Capture err;
  Capture status;
  for (Seconds looked = start; run.end == End::exited && status.total == 0;) {
    const bool may_cancel = !run.hosted || now() - start > grace;
    std::array<pollfd, 5> events = {{{child.out.from.get(), POLLIN},
                                     {child.err.from.get(), POLLIN},
                                     {child.done ? child.done->from.get() : -1, POLLIN},
                                     {children_.fd(), POLLIN},
                                     {may_cancel ? cancel : -1, POLLIN}}};
    const bool quiet = poll(events.data(), events.size(), tick.count()) == 0;
    if (events[0].revents != 0) child.out.read_into(out);
    if (events[1].revents != 0) child.err.read_into(err);
    if (events[2].revents != 0 && child.done) child.done->read_into(status);
    if (((events[3].revents != 0 && children_.take() != 0) || quiet) && child.has_exited()) break;
    if (now() - looked >= tick) {
      Activity activity = {-cpu_before};
      for (const pid_t pid : children_of(getpid())) {
        if (run.hosted || !host_ || pid != host_->pid) add_activity(pid, activity);
      }
      account(activity, now() - looked, run);
      looked = now();
    }
    enforce(limits, out.total + err.total, run);
    if (events[4].revents != 0) run.end = End::asleep;
  }

  if (run.hosted) run.cpu = std::max(run.cpu, cpu_time_of(child.pid) - cpu_before);
  const bool stays = status.total > 0 && run.end == End::exited;
  if (stays) {
    run.code = status.text[0] & 0xFF;
  } else {
    child.end(run);
  }
  for (int rounds = 0; rounds < 32 && child.out.read_into(out);) ++rounds;
  for (int rounds = 0; rounds < 32 && child.err.read_into(err);) ++rounds;
  enforce(limits, out.total + err.total, run);
  run.out = std::move(out.text);
  run.err = std::move(err.text);
  return stays;
}

Run Supervisor::run(const Job& job, int cancel) {
  for (const std::string& name : job.input_names) offer_input(folder_, name);
  const fs::path folder = job.folder.empty() ? folder_ : fs::path(job.folder);
  if (job.most_steps > 0) write_file(folder_ / events_file, std::to_string(job.most_steps));
  Run run = {{.hosted = job.hosted}};
  if (job.hosted) {
    if (host_ && host_->command != job.command) dismiss_host();
    // Starting is not the job's work, so it has roomy limits of its own.
    bool ready = host_ || attend(host_.emplace(job, folder), {10s, 4096}, -1, run);
    if (ready) {
      host_->set_input(job.input);
      if (host_->go) write_all(host_->go->to.get(), "g");
      ready = attend(*host_, job.limits, cancel, run = {{.hosted = true}});
    }
    if (!ready) host_.reset();
    if (!ready) end_orphans();
  } else {
    attend(Child(job, folder), job.limits, cancel, run);
    end_orphans();
  }
  // A watcher keeps to far less than this.
  constexpr std::size_t most_event_bytes = 16 << 20;
  if (std::error_code error;
      job.most_steps > 0 && fs::file_size(folder_ / events_file, error) <= most_event_bytes)
    run.events = read_file(folder_ / events_file, most_event_bytes);
  if (std::error_code error; !fs::is_empty(folder_, error) || error) empty_folder(folder_);
  return run;
}

}  // namespace babyshark
