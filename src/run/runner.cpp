#include "run/runner.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <map>

#include "run/supervisor.h"

namespace babyshark {
namespace {

/// One packet between us and a worker: plain values and strings, read back in the same order.
class Packet {
 public:
  template <class Plain>
  void put(const Plain& value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put(const std::string& text) {
    put(text.size());
    bytes_ += text;
  }
  void put(const std::vector<std::string>& texts) {
    put(texts.size());
    for (const std::string& text : texts) put(text);
  }

  template <class Plain>
  void get(Plain& value) {
    read_ += bytes_.copy(reinterpret_cast<char*>(&value), sizeof value, read_);
  }
  void get(std::string& text) {
    text.resize(get_size());
    read_ += bytes_.copy(text.data(), text.size(), read_);
  }
  void get(std::vector<std::string>& texts) {
    texts.resize(get_size());
    for (std::string& text : texts) get(text);
  }

  static void send(int socket, const auto&... values) {
    Packet body;
    (body.put(values), ...);
    Packet packet;
    packet.put(body.bytes_);
    if (!write_all(socket, packet.bytes_)) throw_errno("worker");
  }

  /// False if the other side has gone.
  static bool receive(int socket, auto&... values) {
    const auto fill = [&](void* bytes, std::size_t size) {
      for (ssize_t count = 0; size > 0; size -= count) {
        if ((count = read(socket, bytes, size)) <= 0) return false;
        bytes = static_cast<char*>(bytes) + count;
      }
      return true;
    };
    std::size_t size = 0;
    if (!fill(&size, sizeof size)) return false;
    Packet packet;
    packet.bytes_.resize(size);
    if (!fill(packet.bytes_.data(), size)) return false;
    (packet.get(values), ...);
    return true;
  }

 private:
  std::size_t get_size() {
    std::size_t size = 0;
    get(size);
    return size;
  }

  std::string bytes_;
  std::size_t read_ = 0;
};

/// Sends or receives, so that both sides list the same fields.
auto transfer(auto& job, const auto& move) {
  return move(job.command, job.input, job.limits, job.folder, job.input_names, job.hosted,
              job.most_steps);
}

/// A job with no command only cancels the one before it.
void send_job(int socket, const Job& job) {
  transfer(job, [&](const auto&... fields) { Packet::send(socket, fields...); });
}

Run receive_run(int socket) {
  Run run;
  NotStarted failure;
  errno = ECHILD;
  if (!Packet::receive(socket, static_cast<Usage&>(run), run.out, run.err, run.events,
                       failure.program, failure.error_number))
    throw_errno("worker");
  if (failure.error_number != 0) throw NotStarted(failure);
  return run;
}

[[noreturn]] void serve(int socket, const fs::path& scratch, int number) {
  try {
    setsid();  // Out of reach of the terminal, and of signals to our group.
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGPIPE, SIG_IGN);
    Supervisor supervisor(scratch / ("run" + std::to_string(number)));
    const auto receive = [&](auto&... fields) { return Packet::receive(socket, fields...); };
    for (Job job; transfer(job, receive);) {
      if (job.command.empty()) continue;
      Run run;
      NotStarted failure = {};
      try {
        run = supervisor.run(job, socket);
      } catch (const NotStarted& thrown) {
        failure = thrown;
      }
      Packet::send(socket, static_cast<const Usage&>(run), run.out, run.err, run.events,
                   failure.program, failure.error_number);
    }
  } catch (const std::system_error&) {  // The runner sees the socket close, and reports that.
  }
  remove_tree(scratch);
  _exit(0);
}

}  // namespace

Runner::Runner(int workers) {
  for (int number = 0; number < workers; ++number) {
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw_errno("socketpair");
    const Fd theirs(ends[1]);
    workers_.push_back({fork(), Fd(ends[0])});
    if (workers_.back().pid < 0) throw_errno("fork");
    if (workers_.back().pid > 0) continue;
    workers_.clear();
    serve(theirs.get(), scratch(), number);
  }
}

Runner::~Runner() {
  for (Worker& worker : workers_) worker.socket = Fd();
  for (const Worker& worker : workers_) waitpid(worker.pid, nullptr, 0);
}

void Runner::cancel_all() {
  for (Worker& worker : workers_) {
    if (!std::exchange(worker.job, std::nullopt)) continue;
    send_job(worker.socket.get(), {});
    try {
      receive_run(worker.socket.get());
    } catch (const NotStarted&) {  // No one is waiting for it.
    }
  }
}

void Runner::run_each(std::size_t count, const std::function<Job(std::size_t)>& job,
                      const Take& take) {
  constexpr std::size_t max_lead = 64;  // Results that may wait behind a slow one.
  std::map<std::size_t, Run> waiting;
  std::vector<pollfd> events;
  cancel_all();
  for (std::size_t started = 0, taken = 0; taken < count;) {
    events.assign(1, {signals_.fd(), POLLIN});
    for (Worker& worker : workers_) {
      if (!worker.job && started < std::min(count, taken + max_lead)) {
        send_job(worker.socket.get(), job(started));
        worker.job = started++;
      }
      events.push_back({worker.socket.get(), POLLIN});
    }
    if (const auto next = waiting.find(taken); next != waiting.end()) {
      if (!take(taken++, std::move(waiting.extract(next).mapped()))) break;
      continue;
    }
    poll(events.data(), events.size(), -1);
    if (events[0].revents != 0) throw Interrupted{signals_.take()};
    for (std::size_t i = 0; i < workers_.size(); ++i) {
      if (events[i + 1].revents == 0) continue;
      const std::size_t index = std::exchange(workers_[i].job, std::nullopt).value_or(0);
      waiting[index] = receive_run(workers_[i].socket.get());
    }
  }
  cancel_all();
}

std::vector<Run> Runner::run_all(const std::vector<Job>& jobs) {
  std::vector<Run> runs;
  run_each(
      jobs.size(), [&](std::size_t i) { return jobs[i]; },
      [&](std::size_t, Run run) {
        runs.push_back(std::move(run));
        return true;
      });
  return runs;
}

}  // namespace babyshark
