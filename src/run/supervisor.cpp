#include "run/supervisor.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;
using End = Usage::End;

/// A cancelled job of a host may take this long to end, as another host is dear to start.
constexpr Seconds grace = 50ms;

constexpr std::int64_t most_disk_bytes = std::int64_t{most_disk_mb} << 20;

/// Marks the run if it is past a limit.
void enforce(const Limits& limits, const Child& child, const Streams& streams, Run& run) {
  // Its time and memory follow from these.
  if (run.end == End::too_many_processes || run.end == End::too_much_disk) return;
  const Seconds allowed = limits.cpu + child.leeway();
  if (run.cost() > allowed + limits.patience) run.end = End::asleep;
  if (run.cpu > allowed) run.end = End::too_slow;
  if (run.memory_kb > std::int64_t{limits.memory_mb} << 10) run.end = End::too_much_memory;
  if (streams.out.total + streams.err.total > std::int64_t{limits.output_mb} << 20)
    run.end = End::too_much_output;
}

/// Adds what was used in the time that has `passed` since the last look.
void account(const Activity& activity, Seconds passed, Run& run) {
  // If we were kept waiting ourselves, we do not know what it did meanwhile.
  if (!activity.busy)
    run.idle += std::clamp<Seconds>(passed - (activity.cpu - run.cpu), 0s, 2 * tick);
  run.cpu = std::max(run.cpu, activity.cpu);
  run.memory_kb = std::max(run.memory_kb, activity.memory_kb);
}

/// Empty if it is a link, is too large, or cannot be read: the program had its way with it.
std::string read_plain_file(const fs::path& path, std::size_t most_bytes) try {
  return !is_link(path) && fs::is_regular_file(path) ? read_file(path, most_bytes) : "";
} catch (const fs::filesystem_error&) {
  return "";
}

/// It may hold the answer. Of several, the first by name is taken.
void note_file_left(const fs::path& folder, const Job& job, Run& run) {
  constexpr std::size_t most_bytes = 1 << 10;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    const bool is_ours = name == events_file || name == switches_file ||
                         std::count(job.input_names.begin(), job.input_names.end(), name) > 0;
    if (is_ours || (!run.left_name.empty() && name > run.left_name)) continue;
    if (std::string text = read_plain_file(entry->path(), most_bytes); !text.empty())
      std::tie(run.left_name, run.left_text) = std::pair(name, std::move(text));
  }
}

}  // namespace

Supervisor::Supervisor(fs::path folder) : folder_(std::move(folder)) {
  prepare_for_children();
  fs::create_directory(folder_);
}

/// A name that cannot be made is the program's to miss.
void Supervisor::offer(const fs::path& path, std::string_view bytes) const try {
  write_afresh(folder_.parent_path(), path, bytes);
} catch (const fs::filesystem_error&) {
}

/// Going through the folders costs more than a quick run, so it is done now and then. What many
/// quick runs leave in the program's own folder adds up there.
bool Supervisor::has_filled_folders(const Job& job) {
  if (!job.sandbox.is_on || now() < next_measuring_) return false;
  const bool is_full =
      bytes_in(folder_, most_disk_bytes) + bytes_in(job.sandbox.own_folder, most_disk_bytes) >
      most_disk_bytes;
  if (!is_full) next_measuring_ = now() + 50ms;
  return is_full;
}

bool Supervisor::supervise(Child& child, const Job& job, const Limits& limits, Waitable cancel,
                           Run& run) {
  const Seconds start = now();
  Streams streams = {{job.kept_bytes}, {job.kept_bytes}, {job.kept_bytes}};
  for (Seconds looked = start; run.end == End::exited && streams.status.total == 0;) {
    const Child::News news =
        child.listen(streams, !run.hosted || now() - start > grace ? cancel : -1);
    if (news == Child::News::exited) break;
    if (now() - looked >= tick) {
      const Activity activity = child.activity();
      account(activity, now() - looked, run);
      if (job.sandbox.is_on && activity.tasks > most_tasks) run.end = End::too_many_processes;
      if (job.sandbox.is_on &&
          activity.written - streams.out.total - streams.err.total > most_disk_bytes)
        run.end = End::too_much_disk;
      if (has_filled_folders(job)) run.end = End::too_much_disk;
      looked = now();
    }
    enforce(limits, child, streams, run);
    if (news == Child::News::cancelled) run.end = End::asleep;
  }

  if (run.hosted) run.cpu = std::max(run.cpu, child.cpu_time());
  const bool stays = streams.status.total > 0 && run.end == End::exited;
  if (stays) {
    run.code = streams.status.text[0] & 0xFF;
  } else {
    child.end(run);
  }
  child.drain(streams);
  if (has_filled_folders(job)) run.end = End::too_much_disk;
  enforce(limits, child, streams, run);
  run.output_kb = (streams.out.total + streams.err.total) >> 10;
  run.out = std::move(streams.out.text);
  run.err = std::move(streams.err.text);
  return stays;
}

Run Supervisor::run_in_host(const Job& job, const fs::path& folder, Waitable cancel) {
  if (host_job_.command != job.command) host_.reset();
  host_job_ = job;
  Run run = {{.hosted = true}};
  // Starting is not the job's work, so it has roomy limits of its own.
  bool ready = host_ || supervise(host_.emplace(job, folder), job, {10s, 4096}, -1, run);
  if (ready && host_) {
    host_->assign(job.input);
    run = {{.hosted = true, .host_start = run.cost()}};
    ready = supervise(*host_, job, job.limits, cancel, run);
  }
  if (!ready) host_.reset();
  return run;
}

Run Supervisor::run(const Job& job, Waitable cancel) {
  // A host shares our folder, and must not see the runs of another program there.
  if (job.folder.empty() && job.sandbox.own_folder != host_job_.sandbox.own_folder) host_.reset();
  for (const std::string& name : job.input_names) offer(folder_ / name, job.input);
  if (!job.tracing.empty()) offer(folder_ / events_file, job.tracing);
  if (!job.switches.empty()) offer(folder_ / switches_file, job.switches);
  const fs::path folder = job.folder.empty() ? folder_ : fs::path(job.folder);
  Run run;
  if (job.hosted) {
    run = run_in_host(job, folder, cancel);
  } else {
    Child child(job, folder);
    supervise(child, job, job.limits, cancel, run);
  }
  if (std::error_code error; fs::is_empty(folder_, error) && !error) return run;
  constexpr std::size_t most_event_bytes = 64 << 20;  // A tracer keeps to less.
  if (!job.tracing.empty()) run.events = read_plain_file(folder_ / events_file, most_event_bytes);
  if (run.out.empty()) note_file_left(folder_, job, run);
  empty_folder(folder_);
  return run;
}

}  // namespace babyshark
