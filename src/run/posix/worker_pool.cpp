// Workers are processes, forked while we are still small: a child's peak memory starts at its
// parent's. They clean up by themselves even if we are killed.
#include "run/worker_pool.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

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
        if ((count = read_some(socket, {static_cast<char*>(bytes), size})) <= 0) return false;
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
              job.tracing, job.switches, job.sandbox.is_on, job.sandbox.own_folder,
              job.sandbox.readable, job.sandbox.tool_folders, job.sandbox.variables,
              job.sandbox.may_inspect_itself, job.kept_bytes);
}

[[noreturn]] void serve(int socket, const fs::path& scratch, int number) {
  try {
    setsid();  // Out of reach of the terminal, and of signals to our group.
    std::signal(SIGCHLD, SIG_DFL);
    for (const int signal : {SIGPIPE, SIGINT, SIGTERM, SIGHUP, SIGQUIT})
      std::signal(signal, SIG_IGN);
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
                   run.left_name, run.left_text, failure.program, failure.error_number);
    }
  } catch (const std::system_error&) {  // The runner sees the socket close, and reports that.
  }
  remove_tree(scratch);
  _exit(0);
}

}  // namespace

struct WorkerPool::State {
  std::vector<pid_t> pids;
  std::vector<Fd> sockets;
};

WorkerPool::WorkerPool(int workers, const fs::path& scratch) : state_(std::make_unique<State>()) {
  for (int number = 0; number < workers; ++number) {
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw_errno("socketpair");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const Fd theirs(ends[1]);
    state_->sockets.emplace_back(ends[0]);
    if (state_->pids.emplace_back(fork()) < 0) throw_errno("fork");
    if (state_->pids.back() > 0) continue;
    state_->sockets.clear();
    serve(theirs.get(), scratch, number);
  }
}

WorkerPool::~WorkerPool() {
  state_->sockets.clear();
  for (const pid_t pid : state_->pids) waitpid(pid, nullptr, 0);
}

void WorkerPool::start(std::size_t worker, const Job& job) {
  transfer(job,
           [&](const auto&... fields) { Packet::send(state_->sockets[worker].get(), fields...); });
}

/// A job with no command only cancels the one before it.
void WorkerPool::cancel(std::size_t worker) { start(worker, {}); }

std::vector<std::size_t> WorkerPool::wait(const std::vector<std::size_t>& workers, Waitable wake,
                                          std::chrono::milliseconds most) {
  std::vector<pollfd> events;
  events.reserve(workers.size() + 1);
  for (const std::size_t worker : workers)
    events.push_back({state_->sockets[worker].get(), POLLIN});
  events.push_back({static_cast<int>(wake), POLLIN});
  poll(events.data(), events.size(), static_cast<int>(most.count()));
  std::vector<std::size_t> ready;
  for (std::size_t i = 0; i < workers.size(); ++i) {
    if (events[i].revents != 0) ready.push_back(workers[i]);
  }
  return ready;
}

Run WorkerPool::collect(std::size_t worker) {
  Run run;
  NotStarted failure;
  errno = ECHILD;
  if (!Packet::receive(state_->sockets[worker].get(), static_cast<Usage&>(run), run.out, run.err,
                       run.events, run.left_name, run.left_text, failure.program,
                       failure.error_number))
    throw_errno("worker");
  if (failure.error_number != 0) throw NotStarted(failure);
  return run;
}

}  // namespace babyshark
