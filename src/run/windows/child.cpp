// A job object holds the child and all that it starts, accounts for them, and ends them.
#include "run/child.h"

#include <csignal>
#include <set>

#include "run/environment.h"
#include "run/windows/integrity.h"
#include "run/windows/launch.h"
#include "run/windows/pipe.h"
// It needs windows.h first.
#include <psapi.h>

namespace babyshark {
namespace {

using namespace std::chrono_literals;

constexpr int most_processes = 64;  // In the sandbox, where one more fails to start.

Seconds from_ticks(std::int64_t hundreds_of_nanoseconds) {
  return Seconds(static_cast<double>(hundreds_of_nanoseconds) / 1e7);
}

/// Of all cores together, since the machine started.
Seconds idle_time_of_machine() {
  FILETIME idle = {};
  GetSystemTimes(&idle, nullptr, nullptr);
  return from_ticks(std::int64_t{idle.dwHighDateTime} << 32 | idle.dwLowDateTime);
}

std::int64_t peak_kilobytes(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory = {};
  GetProcessMemoryInfo(process, &memory, sizeof memory);
  return static_cast<std::int64_t>(memory.PeakWorkingSetSize / 1024);
}

/// The signal that the same fault raises elsewhere, or 0 if the status is no exception's.
int signal_for(DWORD status) {
  switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW: return SIGSEGV;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW: return SIGFPE;
    case STATUS_ILLEGAL_INSTRUCTION: return SIGILL;
    case STATUS_STACK_BUFFER_OVERRUN:
    case STATUS_HEAP_CORRUPTION: return SIGABRT;
    default: return 0;
  }
}

/// Labelling goes through all that is in a folder, so a worker does it once for each.
void open_to_sandbox(const fs::path& folder) {
  thread_local std::set<fs::path> labelled;
  if (!folder.empty() && labelled.insert(folder).second) label_as_low(folder);
}

Handle make_job(const Sandbox& sandbox) {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            (sandbox.is_on ? JOB_OBJECT_LIMIT_ACTIVE_PROCESS : 0);
  limits.BasicLimitInformation.ActiveProcessLimit = most_processes;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

void prepare_for_children() {}

struct Child::State {
  Handle input;
  Pipe out{Pipe::Direction::in}, err{Pipe::Direction::in};
  std::optional<Pipe> go, done;  // For a host.
  Handle job;
  Handle process;
  bool ended = false;

  Seconds started = now();
  Seconds cpu_before{};
  std::int64_t written_before = 0;
  Seconds last_cpu{}, last_idle = idle_time_of_machine();  // At the last look.
  int looks = 0;

  void set_input(const std::string& text) const {
    const auto rewind = [&] {
      return SetFilePointerEx(input.get(), {}, nullptr, FILE_BEGIN) != FALSE;
    };
    DWORD count = 0;
    if (!rewind() ||
        WriteFile(input.get(), text.data(), static_cast<DWORD>(text.size()), &count, nullptr) ==
            FALSE ||
        SetEndOfFile(input.get()) == FALSE || !rewind())
      take_last_error(), throw_errno("input");
  }

  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals = {};
    QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &totals,
                              sizeof totals, nullptr);
    return totals;
  }

  /// Empty where the system keeps no accounts, as under Wine: no process starts without a fault.
  std::optional<Seconds> cpu() const {
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals = accounts();
    if (totals.TotalPageFaultCount == 0) return std::nullopt;
    return from_ticks(totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart);
  }

  std::int64_t written() const {
    JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION totals = {};
    QueryInformationJobObject(job.get(), JobObjectBasicAndIoAccountingInformation, &totals,
                              sizeof totals, nullptr);
    return static_cast<std::int64_t>(totals.IoInfo.WriteTransferCount);
  }

  std::int64_t memory_kb() const {
    struct {
      JOBOBJECT_BASIC_PROCESS_ID_LIST list;
      std::array<ULONG_PTR, most_processes - 1> more;
    } members = {};
    QueryInformationJobObject(job.get(), JobObjectBasicProcessIdList, &members, sizeof members,
                              nullptr);
    std::int64_t total = 0;
    for (const ULONG_PTR id :
         std::span(members.list.ProcessIdList, members.list.NumberOfProcessIdsInList))
      total +=
          peak_kilobytes(Handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ,
                                            FALSE, static_cast<DWORD>(id)))
                             .get());
    return total;
  }
};

Child::Child(const Job& job, const fs::path& folder) : state_(std::make_unique<State>()) {
  State& own = *state_;
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  const fs::path input =
      folder.parent_path() / fs::path(own.out.name.substr(own.out.name.rfind('\\') + 1));
  own.input = Handle(CreateFileW(input.c_str(), GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                                 CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE,
                                 nullptr));
  own.set_input(job.input);
  Command words = job.command;
  if (job.hosted)
    words.insert(words.end(), {own.go.emplace(Pipe::Direction::out).name,
                               own.done.emplace(Pipe::Direction::in).name});
  const Handle out = own.out.open_for_child();
  const Handle err = own.err.open_for_child();
  if (job.sandbox.is_on) {
    open_to_sandbox(folder);
    open_to_sandbox(job.sandbox.own_folder);
  }
  own.job = make_job(job.sandbox);
  own.process = launch({words,
                        folder,
                        environment_for(job, folder),
                        {own.input.get(), out.get(), err.get()},
                        job.sandbox.is_on ? low_token() : nullptr},
                       own.job.get());
  own.started = now();
}

Child::~Child() {
  if (Run ignored; !state_->ended) end(ignored);
}

void Child::assign(const std::string& input) {
  state_->set_input(input);
  state_->started = now();
  state_->cpu_before = state_->cpu().value_or(0s);
  state_->written_before = state_->written();
  if (state_->go) state_->go->write('g');
}

Child::News Child::listen(Streams& streams, Waitable cancel) {
  State& own = *state_;
  // The first that is ready is reported, so a flood cannot hide the end.
  std::vector<HANDLE> events = {own.process.get(), cancel != -1 ? as_handle(cancel) : nullptr,
                                own.out.event(), own.err.event(),
                                own.done ? own.done->event() : nullptr};
  std::erase(events, nullptr);
  const DWORD first =
      WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, tick.count());
  own.out.read_into(streams.out);
  own.err.read_into(streams.err);
  if (own.done) own.done->read_into(streams.status);
  if (first == WAIT_OBJECT_0) return News::exited;
  return first == WAIT_OBJECT_0 + 1 && cancel != -1 ? News::cancelled : News::none;
}

void Child::drain(Streams& streams) {
  for (int rounds = 0; rounds < 32 && state_->out.read_into(streams.out);) ++rounds;
  for (int rounds = 0; rounds < 32 && state_->err.read_into(streams.err);) ++rounds;
}

/// No documented call says whether a thread waits for a core. None does while a core is idle; and
/// so that a sleeper is stopped even if none ever is, one look in ten counts in any case.
Activity Child::activity() {
  State& own = *state_;
  const Seconds cpu = cpu_time();
  const Seconds idle = idle_time_of_machine();
  const bool has_run = cpu > std::exchange(own.last_cpu, cpu);
  const bool had_room = idle > std::exchange(own.last_idle, idle) || ++own.looks % 10 == 0;
  return {cpu, own.memory_kb(), own.written() - own.written_before, has_run || !had_room};
}

Seconds Child::cpu_time() const {
  const std::optional<Seconds> cpu = state_->cpu();
  return cpu ? *cpu - state_->cpu_before : now() - state_->started;
}

/// Time is charged in steps of 15.6 ms. The wall clock counts other programs' time too.
Seconds Child::leeway() const { return state_->cpu() ? 50ms : 500ms; }

void Child::end(Run& run) {
  State& own = *state_;
  own.ended = true;
  run.cpu = std::max(run.cpu, cpu_time());
  run.memory_kb = std::max(run.memory_kb, peak_kilobytes(own.process.get()));
  TerminateJobObject(own.job.get(), 1);
  WaitForSingleObject(own.process.get(), 5000);
  // Their files stay locked until they are gone.
  for (int waits = 0; waits < 200 && own.accounts().ActiveProcesses > 0; ++waits) Sleep(5);
  DWORD status = 0;
  GetExitCodeProcess(own.process.get(), &status);
  if (run.end != Usage::End::exited) return;
  const int signal = signal_for(status);
  run.end = signal != 0 ? Usage::End::signalled : Usage::End::exited;
  run.code = signal != 0 ? signal : static_cast<int>(status);
}

}  // namespace babyshark
