// The formats are those of proc(5).
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>

#include "core/strings.h"
#include "run/posix/platform.h"
#include "run/runner.h"

namespace babyshark {
namespace {

fs::path folder_of(pid_t pid) { return "/proc/" + std::to_string(pid); }

/// Empty if the process is gone.
std::string read_proc(const fs::path& path) {
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  const ssize_t count = read(file.get(), buffer.data(), buffer.size());
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

/// The fields of a `stat` file, by their numbers in the manual. A name may hold spaces.
class Stat {
 public:
  explicit Stat(const fs::path& folder) {
    const std::string text = read_proc(folder / "stat");
    fields_ = split(text.substr(text.rfind(')') + 1), ' ');
    fields_.resize(32);
  }
  bool wants_to_run() const { return is_any_of(field(3), {"R", "D"}); }
  long ticks_of_reaped_children() const { return number(16) + number(17); }
  int threads() const { return static_cast<int>(number(20)); }
  long resident_pages() const { return number(24); }

 private:
  const std::string& field(int number) const { return fields_[number - 2]; }
  long number(int at) const { return std::strtol(field(at).c_str(), nullptr, 10); }

  std::vector<std::string> fields_;
};

std::vector<fs::path> threads_of(pid_t pid) {
  std::vector<fs::path> threads;
  std::error_code error;
  for (fs::directory_iterator entry(folder_of(pid) / "task", error); entry != end(entry);
       entry.increment(error)) {
    threads.push_back(entry->path());
  }
  return threads;
}

}  // namespace

const int bytes_in_rss_unit = 1024;

Seconds cpu_time_of(pid_t pid) {
  clockid_t clock = 0;
  timespec time = {};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return {};
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::int64_t bytes_written_by(pid_t pid) {
  const std::string counts = read_proc(folder_of(pid) / "io");
  const auto count = [&](std::string_view label) -> std::int64_t {
    return has(counts, label) ? std::atoll(&counts[counts.find(label) + label.size()]) : 0;
  };
  // The first misses what is written through a mapping, and the second a file system in memory.
  return std::max(count("wchar:"), count("\nwrite_bytes:"));
}

std::vector<pid_t> children_of(pid_t pid) {
  std::vector<pid_t> children;
  for (const fs::path& thread : threads_of(pid)) {
    for (const std::string& word : split(read_proc(thread / "children"), ' ')) {
      if (!word.empty()) children.push_back(std::stoi(word));
    }
  }
  return children;
}

void add_activity(pid_t pid, Activity& activity) {
  const Stat stat(folder_of(pid));
  activity.cpu +=
      cpu_time_of(pid) + Seconds(stat.ticks_of_reaped_children()) / sysconf(_SC_CLK_TCK);
  activity.memory_kb += stat.resident_pages() * (getpagesize() / 1024);
  activity.written += bytes_written_by(pid);
  activity.tasks += stat.threads();
  if (activity.tasks > most_tasks) return;  // They may multiply faster than we can look.
  for (const fs::path& thread : threads_of(pid))
    activity.busy = activity.busy || Stat(thread).wants_to_run();
  for (const pid_t child : children_of(pid)) {
    if (activity.tasks <= most_tasks) add_activity(child, activity);
  }
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

Fd nameless_file() { return Fd(memfd_create("board", MFD_CLOEXEC)); }

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace babyshark
