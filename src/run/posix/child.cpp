#include "run/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <set>

#include "os/posix/signals.h"
#include "run/environment.h"
#include "run/posix/platform.h"

namespace babyshark {
namespace {

/// As `exec` takes them. They point into `words`.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

/// A program cannot raise a `hard` limit again.
void set_limit(int resource, rlim_t value, bool hard) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (hard) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

const Signals& endings() {
  static const Signals signals = {SIGCHLD};
  return signals;
}

/// Those that a `Child` stands for.
std::set<pid_t> living;

/// Children of ours whose own parents have ended.
std::vector<pid_t> orphans() {
  std::vector<pid_t> children = children_of(getpid());
  std::erase_if(children, [](pid_t pid) { return living.contains(pid); });
  return children;
}

void end_orphans() {
  siginfo_t info = {};
  while (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0) {
    const std::vector<pid_t> found = orphans();
    if (found.empty()) return;
    for (const pid_t orphan : found) kill(orphan, SIGKILL);
    for (const pid_t orphan : found) waitpid(orphan, nullptr, 0);
  }
}

/// Without waiting. False when nothing was there.
bool read_into(const Pipe& pipe, Capture& capture) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(pipe.from.get(), buffer.data(), buffer.size());
  if (count > 0) capture.add({buffer.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

}  // namespace

void prepare_for_children() {
  adopt_orphans();
  endings();
  set_limit(RLIMIT_STACK, 64 << 20, false);  // Also each new thread's stack, so it cannot be huge.
  set_limit(RLIMIT_FSIZE, 256 << 20, true);
  set_limit(RLIMIT_CORE, 1, true);  // With 0, Linux would still pipe a dump to its crash reporter.
}

struct Child::State {
  pid_t pid = 0;  // And that of its group. 0 once it is reaped.
  Fd input = nameless_file();
  Pipe out, err;
  std::optional<Pipe> go, done;  // For a host.
  Seconds cpu_before{};
  std::int64_t written_before = 0;

  void set_input(const std::string& text) const {
    const int fd = input.get();
    if (pwrite(fd, text.data(), text.size(), 0) != std::ssize(text) ||
        ftruncate(fd, std::ssize(text)) != 0 || lseek(fd, 0, SEEK_SET) != 0)
      throw_errno("input");
  }

  bool has_exited() const {
    siginfo_t info = {};
    waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT);  // Unreaped, its id stays ours.
    return info.si_pid == pid;
  }
};

Child::Child(const Job& job, const fs::path& folder) : state_(std::make_unique<State>()) {
  State& own = *state_;
  own.set_input(job.input);
  Command words = job.command;
  std::vector<std::pair<int, int>> streams = {
      {own.input.get(), 0}, {own.out.to.get(), 1}, {own.err.to.get(), 2}};
  if (job.hosted) {
    const std::array<int, 2> ends = {own.go.emplace().from.get(), own.done.emplace().to.get()};
    fcntl(ends[0], F_SETFL, 0);  // The host waits on it.
    int number =
        std::max(ends[0], ends[1]);  // Above both, so that placing one cannot close the other.
    for (const int end : ends) {
      streams.emplace_back(end, ++number);
      words.push_back("/dev/fd/" + std::to_string(number));
    }
  }
  std::vector<std::string> variables;
  for (const auto& [name, value] : environment_for(job, folder))
    variables.push_back(std::string(name).append("=").append(value));
  if (const int error = spawn(
          {pointers_to(words).data(), pointers_to(variables).data(), folder, streams, job.sandbox},
          own.pid))
    throw NotStarted{words[0], error};
  living.insert(own.pid);
}

Child::~Child() {
  if (Run ignored; state_->pid != 0) end(ignored);
}

void Child::assign(const std::string& input) {
  state_->set_input(input);
  state_->cpu_before = cpu_time_of(state_->pid);
  state_->written_before = bytes_written_by(state_->pid);
  if (state_->go) write_all(state_->go->to.get(), "g");
}

Child::News Child::listen(Streams& streams, Waitable cancel) {
  const State& own = *state_;
  std::array<pollfd, 5> events = {{{own.out.from.get(), POLLIN},
                                   {own.err.from.get(), POLLIN},
                                   {own.done ? own.done->from.get() : -1, POLLIN},
                                   {endings().fd(), POLLIN},
                                   {static_cast<int>(cancel), POLLIN}}};
  const bool quiet = poll(events.data(), events.size(), tick.count()) == 0;
  if (events[0].revents != 0) read_into(own.out, streams.out);
  if (events[1].revents != 0) read_into(own.err, streams.err);
  if (events[2].revents != 0 && own.done) read_into(*own.done, streams.status);
  if (((events[3].revents != 0 && endings().take() != 0) || quiet) && own.has_exited())
    return News::exited;
  return events[4].revents != 0 ? News::cancelled : News::none;
}

void Child::drain(Streams& streams) {
  for (int rounds = 0; rounds < 32 && read_into(state_->out, streams.out);) ++rounds;
  for (int rounds = 0; rounds < 32 && read_into(state_->err, streams.err);) ++rounds;
}

Activity Child::activity() {
  Activity activity = {.cpu = -state_->cpu_before, .written = -state_->written_before};
  add_activity(state_->pid, activity);
  for (const pid_t orphan : orphans()) add_activity(orphan, activity);
  return activity;
}

Seconds Child::cpu_time() const { return cpu_time_of(state_->pid) - state_->cpu_before; }

Seconds Child::leeway() const { return {}; }

void Child::end(Run& run) {
  const pid_t pid = std::exchange(state_->pid, 0);
  kill(-pid, SIGKILL);
  kill(pid, SIGKILL);
  int status = 0;
  rusage used = {};
  wait4(pid, &status, 0, &used);
  living.erase(pid);
  end_orphans();
  const auto seconds = [](timeval time) {
    return Seconds(std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec));
  };
  if (!run.hosted) run.cpu = std::max(run.cpu, seconds(used.ru_utime) + seconds(used.ru_stime));
  run.memory_kb = std::max<std::int64_t>(run.memory_kb, used.ru_maxrss * bytes_in_rss_unit / 1024);
  if (run.end != Usage::End::exited) return;
  run.end = WIFSIGNALED(status) ? Usage::End::signalled : Usage::End::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace babyshark
