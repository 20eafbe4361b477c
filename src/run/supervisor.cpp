#include "run/supervisor.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;
using End = Usage::End;

/// A cancelled job of a host may take this long to end, as another host is dear to start.
constexpr Seconds grace = 50ms;

/// Marks the run if it is past a limit.
void enforce(const Limits& limits, const Child& child, const Streams& streams, Run& run) {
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

/// True if the child is a host, has done its job, and can take another.
bool attend(Child& child, const Limits& limits, Waitable cancel, Run& run) {
  const Seconds start = now();
  Streams streams;
  for (Seconds looked = start; run.end == End::exited && streams.status.total == 0;) {
    const Child::News news =
        child.listen(streams, !run.hosted || now() - start > grace ? cancel : -1);
    if (news == Child::News::exited) break;
    if (now() - looked >= tick) {
      account(child.activity(), now() - looked, run);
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
  enforce(limits, child, streams, run);
  run.out = std::move(streams.out.text);
  run.err = std::move(streams.err.text);
  return stays;
}

/// A name that cannot be made is the program's to miss.
void offer(const fs::path& path, std::string_view bytes) try {
  fs::create_directories(path.parent_path());
  write_all(open_file(path, Access::overwrite).get(), bytes);
} catch (const fs::filesystem_error&) {
}

}  // namespace

Supervisor::Supervisor(fs::path folder) : folder_(std::move(folder)) {
  std::map<std::string, std::string> variables = {
      {"PYTHONUTF8", "1"}, {"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"}};
  for (const char* const name : {"TMPDIR", "TMP", "TEMP"}) variables[name] = folder_.string();
  // These would change what a right program prints, or how it ends. The rest finds its tools.
  for (const char* const name : {"FORCE_COLOR", "NODE_OPTIONS", "PYTHONINSPECT", "PYTHONOPTIMIZE",
                                 "PYTHONIOENCODING", "PYTHONDEVMODE", "JAVA_TOOL_OPTIONS",
                                 "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH", "LANGUAGE"})
    variables[name] = "";
  prepare_for_children(variables);
  fs::create_directory(folder_);
}

Run Supervisor::run(const Job& job, Waitable cancel) {
  for (const std::string& name : job.input_names) offer(folder_ / name, job.input);
  const fs::path folder = job.folder.empty() ? folder_ : fs::path(job.folder);
  if (job.most_events > 0) offer(folder_ / events_file, std::to_string(job.most_events));
  Run run = {{.hosted = job.hosted}};
  if (job.hosted) {
    if (std::exchange(host_command_, job.command) != job.command) host_.reset();
    // Starting is not the job's work, so it has roomy limits of its own.
    bool ready = host_ || attend(host_.emplace(job, folder), {10s, 4096}, -1, run);
    if (ready && host_) {
      host_->assign(job.input);
      ready = attend(*host_, job.limits, cancel, run = {{.hosted = true}});
    }
    if (!ready) host_.reset();
  } else {
    Child child(job, folder);
    attend(child, job.limits, cancel, run);
  }
  // A tracer keeps to less than this.
  constexpr std::size_t most_event_bytes = 64 << 20;
  if (std::error_code error;
      job.most_events > 0 && fs::file_size(folder_ / events_file, error) <= most_event_bytes)
    run.events = read_file(folder_ / events_file, most_event_bytes);
  if (std::error_code error; !fs::is_empty(folder_, error) || error) empty_folder(folder_);
  return run;
}

}  // namespace babyshark
