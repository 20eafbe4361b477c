#include "judge/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/strings.h"

namespace babyshark {
namespace {

using End = Usage::End;

/// A pipe from the program, of which we keep the start and the end.
/// We hold its writing end open too, so that only output and the exit wake us.
class Capture {
 public:
  Capture() {
    std::array<int, 2> ends = {};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("pipe");
    ours = Fd(ends[0]);
    theirs = Fd(ends[1]);
    fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  }

  Fd ours, theirs;
  std::int64_t total = 0;
  std::string text;

  /// False when nothing was there.
  bool read_some() {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(ours.get(), buffer.data(), buffer.size());
    if (count <= 0) return false;
    total += count;
    text.append(buffer.data(), count);
    if (text.size() <= 4 * kept) return true;
    // White space goes first, as any amount of it may surround a right answer.
    const auto both_blank = [](unsigned char a, unsigned char b) {
      return std::isspace(a) != 0 && std::isspace(b) != 0;
    };
    text.erase(std::unique(text.begin() + kept, text.end(), both_blank), text.end());
    if (text.size() > 3 * kept) text.replace(kept, text.size() - 2 * kept, "\n...\n");
    return true;
  }

 private:
  static constexpr std::size_t kept = 4096;
};

/// Empty if the process is gone.
std::string read_proc(pid_t pid, const std::string& name) {
  const Fd file(open(("/proc/" + std::to_string(pid) + "/" + name).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  return {buffer.data(), static_cast<std::size_t>(
                             std::max<ssize_t>(0, read(file.get(), buffer.data(), buffer.size())))};
}

std::vector<pid_t> children_of(pid_t pid) {
  const std::string list = read_proc(pid, "task/" + std::to_string(pid) + "/children");
  std::vector<pid_t> children;
  for (const std::string& word : split(list, ' ')) {
    if (!word.empty())
      children.push_back(static_cast<pid_t>(std::strtol(word.c_str(), nullptr, 10)));
  }
  return children;
}

/// Adds what a living process and its descendants use.
void add_usage(pid_t pid, Usage& usage) {
  clockid_t clock = 0;
  timespec time = {};
  if (clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0) {
    usage.cpu += std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }
  const std::string sizes = read_proc(pid, "statm");  // In pages: all, resident, ...
  usage.memory_kb +=
      std::strtol(sizes.c_str() + (sizes.find(' ') + 1), nullptr, 10) * (getpagesize() / 1024);
  for (const pid_t child : children_of(pid)) add_usage(child, usage);
}

/// Kills and reaps the program's group, and then any orphan that left the group and fell to us.
void end_all(pid_t leader, Run& run) {
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);
  int status = 0;
  rusage used = {};
  wait4(leader, &status, 0, &used);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    const std::vector<pid_t> orphans = children_of(getpid());
    if (orphans.empty()) break;
    for (const pid_t orphan : orphans) kill(orphan, SIGKILL);
    waitpid(-1, nullptr, 0);
  }

  const auto seconds = [](timeval time) {
    return Seconds(std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec));
  };
  run.cpu = std::max(run.cpu, seconds(used.ru_utime) + seconds(used.ru_stime));
  run.memory_kb = std::max<std::int64_t>(run.memory_kb, used.ru_maxrss);
  if (run.end != End::exited) return;
  run.end = WIFSIGNALED(status) ? End::signalled : End::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

/// Marks the run if it is past a limit.
void enforce(const Limits& limits, std::int64_t output, Run& run) {
  if (run.cpu > limits.cpu) run.end = End::too_slow;
  if (run.memory_kb > std::int64_t{limits.memory_mb} << 10) run.end = End::too_much_memory;
  if (output > std::int64_t{limits.output_mb} << 20) run.end = End::too_much_output;
}

/// Returns errno, or 0.
int spawn(pid_t& pid, const Job& job, const fs::path& folder, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; ++fd) posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);  // An ignored signal would stay ignored.
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> argv(job.command.size() + 1);
  for (std::size_t i = 0; i < job.command.size(); ++i)
    argv[i] = const_cast<char*>(job.command[i].c_str());
  const int error =
      posix_spawnp(&pid, job.command[0].c_str(), &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

void set_soft_limit(int resource, rlim_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

}  // namespace

void offer_input(const fs::path& folder, const std::string& name) {
  std::error_code ignored;  // A name that cannot be made is the program's to miss.
  fs::create_directories((folder / name).parent_path(), ignored);
  fs::create_symlink("/dev/stdin", folder / name, ignored);
}

Supervisor::Supervisor(fs::path folder) : folder_(std::move(folder)) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_soft_limit(RLIMIT_STACK, 64 << 20);  // Also each new thread's stack, so it cannot be huge.
  set_soft_limit(RLIMIT_FSIZE, 256 << 20);
  set_soft_limit(RLIMIT_CORE, 0);
  setenv("LC_ALL", "C.UTF-8", 1);  // Korean class names, and messages that we can read.
  setenv("TMPDIR", folder_.c_str(), 1);
  setenv("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1", 1);
  fs::create_directory(folder_);
}

Run Supervisor::run(const Job& job, int cancel) {
  for (const std::string& name : job.input_names) offer_input(folder_, name);
  // Not a pipe or a socket: /dev/stdin must open, and start at the beginning.
  const Fd input(memfd_create("board", MFD_CLOEXEC));
  if (!write_all(input.get(), job.input) || lseek(input.get(), 0, SEEK_SET) != 0)
    throw_errno("memfd");

  Run run;
  Capture out;
  Capture err;
  pid_t pid = 0;
  const Seconds start = now();
  if (const int error = spawn(pid, job, job.folder.empty() ? folder_ : fs::path(job.folder),
                              {input.get(), out.theirs.get(), err.theirs.get()})) {
    return {{End::not_started, error}};
  }

  constexpr int tick_ms = 10;
  for (Seconds measured = start; run.end == End::exited;) {
    std::array<pollfd, 4> events = {{{out.ours.get(), POLLIN},
                                     {err.ours.get(), POLLIN},
                                     {children_.fd(), POLLIN},
                                     {cancel, POLLIN}}};
    poll(events.data(), events.size(), tick_ms);
    if (events[0].revents != 0) out.read_some();
    if (events[1].revents != 0) err.read_some();
    if (events[2].revents != 0 && children_.take() != 0) {
      siginfo_t info = {};
      waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT);  // Unreaped, its id stays ours.
      if (info.si_pid == pid) break;
    }
    if (now() - measured >= std::chrono::milliseconds(tick_ms)) {
      measured = now();
      Usage living;
      add_usage(pid, living);
      run.cpu = std::max(run.cpu, living.cpu);
      run.memory_kb = std::max(run.memory_kb, living.memory_kb);
      const Seconds wall = measured - start;
      if (wall > job.limits.cpu + job.limits.patience && run.cpu < wall / 20) run.end = End::asleep;
    }
    enforce(job.limits, out.total + err.total, run);
    if (events[3].revents != 0) run.end = End::cancelled;
  }
  end_all(pid, run);
  run.wall = now() - start;
  for (Capture* capture : {&out, &err}) {
    for (int rounds = 0; rounds < 32 && capture->read_some();) ++rounds;
  }
  enforce(job.limits, out.total + err.total, run);
  run.out = std::move(out.text);
  run.err = std::move(err.text);

  if (std::error_code error; !fs::is_empty(folder_, error) || error) {
    remove_tree(folder_);
    fs::create_directory(folder_);
  }
  return run;
}

}  // namespace babyshark
