// posix_spawn cannot confine a process, so this is the same made of clone(2). The child shares our
// memory until it calls exec, and so it may neither allocate nor throw.
#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "run/environment.h"
#include "run/posix/linux/landlock.h"
#include "run/posix/linux/seccomp.h"
#include "run/posix/linux/spare_thread.h"
#include "run/posix/platform.h"

namespace babyshark {
namespace {

struct Launch {
  const Spawn& plan;
  const FileRules* files = nullptr;
  SignalFilter* signals = nullptr;
  pid_t pid = 0;
  int error = 0;
};

/// The supervisor stops a job at `most_tasks`. This holds even while that waits for a core. It
/// counts all the user's tasks, and does not bind root.
void limit_tasks() {
  struct sysinfo machine = {};
  sysinfo(&machine);
  const rlim_t most = machine.procs + rlim_t{2} * most_tasks;
  const rlimit limit = {most, most};
  setrlimit(RLIMIT_NPROC, &limit);  // It fails only if the limit is lower already.
}

/// With them, root could read the environment of other processes.
bool drop_capabilities() {
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none = {};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &header, none.data()) == 0;
}

bool confine(const Launch& launch) {
  limit_tasks();
  return drop_capabilities() && (launch.files == nullptr || launch.files->apply()) &&
         (launch.signals == nullptr || launch.signals->apply());
}

bool take_streams(const Spawn& plan) {
  return std::all_of(plan.streams.begin(), plan.streams.end(), [](const auto& stream) {
    return dup2(stream.first, stream.second) >= 0 && fcntl(stream.second, F_SETFD, 0) == 0;
  });
}

void reset_signals() {
  // An ignored signal would stay ignored.
  for (int signal = 1; signal <= SIGSYS; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

int become_program(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  const Spawn& plan = launch.plan;
  reset_signals();
  // Whatever our own parent left open must not reach the program. It takes Linux 5.11.
  close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
  // The rules come first, as a stream may take the number of one of their descriptors.
  if (start_process_group() && chdir(plan.folder.c_str()) == 0 &&
      (!plan.sandbox.is_on || confine(launch)) && take_streams(plan))
    execvpe(plan.arguments[0], plan.arguments, plan.variables);
  launch.error = errno;
  _exit(127);
}

void start(Launch& launch) {
  alignas(16) static std::array<char, 1 << 16> stack;
  launch.pid =
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (launch.pid < 0) launch.error = errno;
  if (launch.pid > 0 && launch.error != 0) waitpid(launch.pid, nullptr, 0);
}

}  // namespace

const std::vector<std::string> inherited_variables = {"LD_LIBRARY_PATH"};

Variables fixed_variables() { return {{"LC_ALL", "C.UTF-8"}}; }

std::string system_search_path() { return "/usr/local/bin:/usr/bin:/bin"; }

Confinement available_confinement(const fs::path& /*scratch*/) {
  return {.is_on = true,
          .writes = landlock_abi() > 0 && has_seccomp(),
          .reads = landlock_abi() > 0,
          .network = has_seccomp()};
}

int spawn(const Spawn& plan, pid_t& pid) {
  // A worker starts thousands of runs of one program, one at a time, and ends by _exit.
  static std::optional<FileRules> files;
  static std::optional<SignalFilter> signals;
  static std::optional<SpareThread> unfiltered;  // From when the worker's own calls are filtered.

  Launch launch = {plan};
  if (plan.sandbox.is_on && landlock_abi() > 0) {
    const bool is_current = files && files->are_for(plan.sandbox, plan.folder);
    launch.files = is_current ? &*files : &files.emplace(plan.sandbox, plan.folder);
  }
  if (plan.sandbox.is_on && has_seccomp()) {
    if (!unfiltered) {
      unfiltered.emplace();
      filter_system_calls();
    }
    if (landlock_abi() < abi_that_scopes_signals)
      launch.signals = signals ? &*signals : &signals.emplace();
  }
  if (!plan.sandbox.is_on && unfiltered) {
    unfiltered->run([&] { start(launch); });
  } else {
    start(launch);
  }
  pid = launch.pid;
  return launch.error;
}

}  // namespace babyshark
