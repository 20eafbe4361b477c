#include "run/child.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "run/platform.h"

namespace babyshark {
namespace {

/// Returns errno, or 0. Each of `streams` is a descriptor of ours, and its number in the program.
int spawn(pid_t& pid, Command command, const fs::path& folder,
          const std::vector<std::pair<int, int>>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [ours, theirs] : streams)
    posix_spawn_file_actions_adddup2(&actions, ours, theirs);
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

  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();
  const int error =
      posix_spawnp(&pid, command[0].c_str(), &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends = {};
  if (pipe(ends.data()) != 0) throw_errno("pipe");
  from = Fd(ends[0]);
  to = Fd(ends[1]);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
}

bool Pipe::read_into(Capture& capture) const {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(from.get(), buffer.data(), buffer.size());
  if (count > 0) capture.add({buffer.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

Child::Child(const Job& job, const fs::path& folder)
    : command(job.command), input_(nameless_file()) {
  set_input(job.input);
  for (const Pipe* pipe : {&out, &err}) fcntl(pipe->from.get(), F_SETFL, O_NONBLOCK);
  Command words = command;
  std::vector<std::pair<int, int>> streams = {
      {input_.get(), 0}, {out.to.get(), 1}, {err.to.get(), 2}};
  if (job.hosted) {
    // Above both of ours, so that placing one cannot close the other.
    int number = std::max(go.emplace().from.get(), done.emplace().to.get());
    for (const int end : {go->from.get(), done->to.get()}) {
      streams.emplace_back(end, ++number);
      words.push_back("/dev/fd/" + std::to_string(number));
    }
  }
  if (const int error = spawn(pid, words, folder, streams)) throw NotStarted{command[0], error};
}

void Child::set_input(const std::string& text) {
  const int fd = input_.get();
  if (ftruncate(fd, 0) != 0 || pwrite(fd, text.data(), text.size(), 0) != std::ssize(text) ||
      lseek(fd, 0, SEEK_SET) != 0)
    throw_errno("input");
}

bool Child::has_exited() const {
  siginfo_t info = {};
  waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT);  // Unreaped, its id stays ours.
  return info.si_pid == pid;
}

void Child::end(Run& run) const {
  kill(-pid, SIGKILL);
  kill(pid, SIGKILL);
  int status = 0;
  rusage used = {};
  wait4(pid, &status, 0, &used);
  const auto seconds = [](timeval time) {
    return Seconds(std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec));
  };
  if (!run.hosted) run.cpu = std::max(run.cpu, seconds(used.ru_utime) + seconds(used.ru_stime));
  run.memory_kb = std::max<std::int64_t>(run.memory_kb, used.ru_maxrss);
  if (run.end != Usage::End::exited) return;
  run.end = WIFSIGNALED(status) ? Usage::End::signalled : Usage::End::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace babyshark
