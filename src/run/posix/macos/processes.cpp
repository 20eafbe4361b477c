// The calls are those of <libproc.h>.
#include <fcntl.h>
#include <libproc.h>
#include <sys/sysctl.h>
#include <unistd.h>

#include <thread>

#include "run/posix/platform.h"
#include "run/runner.h"

namespace babyshark {
namespace {

/// Times come in the processor's ticks. Under Rosetta, mach_timebase_info gives the wrong length.
Seconds from_ticks(std::uint64_t ticks) {
  static const double ticks_a_second = [] {
    std::int64_t frequency = 1'000'000'000;
    std::size_t size = sizeof frequency;
    sysctlbyname("hw.tbfrequency", &frequency, &size, nullptr, 0);
    return static_cast<double>(frequency);
  }();
  return Seconds(static_cast<double>(ticks) / ticks_a_second);
}

/// All 0 if the process is gone.
rusage_info_v2 usage_of(pid_t pid) {
  rusage_info_v2 usage = {};
  proc_pid_rusage(pid, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&usage));
  return usage;
}

}  // namespace

const int bytes_in_rss_unit = 1;

Seconds cpu_time_of(pid_t pid) {
  const rusage_info_v2 usage = usage_of(pid);
  return from_ticks(usage.ri_user_time + usage.ri_system_time);
}

std::int64_t bytes_written_by(pid_t pid) {
  return static_cast<std::int64_t>(usage_of(pid).ri_diskio_byteswritten);
}

std::vector<pid_t> children_of(pid_t pid) {
  std::vector<pid_t> children(1024);
  proc_listpids(PROC_PPID_ONLY, pid, children.data(),
                static_cast<int>(children.size() * sizeof(pid_t)));
  std::erase(children, 0);
  return children;
}

void add_activity(pid_t pid, Activity& activity) {
  const rusage_info_v2 usage = usage_of(pid);
  activity.cpu += from_ticks(usage.ri_user_time + usage.ri_system_time + usage.ri_child_user_time +
                             usage.ri_child_system_time);
  activity.memory_kb += static_cast<std::int64_t>(usage.ri_resident_size / 1024);
  activity.written += bytes_written_by(pid);
  proc_taskinfo task = {};
  proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task);
  activity.busy = activity.busy || task.pti_numrunning > 0;
  activity.tasks += task.pti_threadnum;
  for (const pid_t child : children_of(pid)) {
    if (activity.tasks <= most_tasks) add_activity(child, activity);
  }
}

/// They go to launchd, so only those that stay in the child's group are ended with it.
void adopt_orphans() {}

Fd nameless_file() {
  std::string name = temporary_folder() / "input-XXXXXX";
  Fd file(mkstemp(name.data()));
  fcntl(file.get(), F_SETFD, FD_CLOEXEC);
  unlink(name.c_str());
  return file;
}

int available_cores() {
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

}  // namespace babyshark
