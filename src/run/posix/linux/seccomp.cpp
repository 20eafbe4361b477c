#include "run/posix/linux/seccomp.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/strings.h"
#include "run/posix/platform.h"

namespace babyshark {
namespace {

/// They act on the caller and its own descriptors, or on paths that Landlock judges. Any call that
/// is not named in this file fails as if the kernel lacked it, which libraries are ready for.
constexpr std::string_view harmless_calls =
    // Descriptors:
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range ftruncate fsync "
    "fdatasync fadvise64 memfd_create eventfd eventfd2 timerfd_create timerfd_settime signalfd4 "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt setsockopt flock "
    // Paths:
    "creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir rmdir unlink unlinkat rename "
    "renameat renameat2 link linkat symlink symlinkat "
    // Memory:
    "brk mmap munmap mremap mprotect madvise msync mincore mlock munlock membarrier get_mempolicy "
    "pkey_alloc pkey_free pkey_mprotect "
    // Processes and threads:
    "execve fork vfork exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq "
    "arch_prctl prctl personality getpid getppid gettid getpgid getpgrp getsid getuid geteuid "
    "getgid "
    "getegid getresuid getresgid getgroups capget getrlimit setrlimit getrusage getpriority getcpu "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min "
    "sched_get_priority_max "
    // To confine it further:
    "capset seccomp landlock_create_ruleset landlock_add_rule landlock_restrict_self "
    // Signals, time and the machine:
    "kill tkill tgkill "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait "
    "sigaltstack restart_syscall pause alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_delete nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday "
    "time times uname sysinfo getrandom";

/// These fail with "permission denied", which a learner can understand.
constexpr std::string_view refused_calls =
    "socket chmod fchmod fchmodat chown fchown lchown fchownat truncate setsid";

/// These do nothing and succeed, as `touch` and copying would fail for want of them.
constexpr std::string_view ignored_calls = "utime utimes utimensat futimesat";

/// setpgid has no third argument, and the filter lets it through only with this there. A program's
/// memory has no copy of it.
std::uint64_t group_password() {
  static const std::uint64_t password = [] {
    std::uint64_t bytes = 0;
    return getentropy(&bytes, sizeof bytes) == 0 ? bytes : 0;
  }();
  return password;
}

/// Stands for the id of the process, which is not known until it exists.
constexpr std::uint32_t own_id = 0x5EC0FFEE;

class Rules {
 public:
  explicit Rules(std::uint32_t otherwise) : filter_(seccomp_init(otherwise)) {}
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  ~Rules() { seccomp_release(filter_); }

  void set(std::string_view calls, std::uint32_t action,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string& name : split(calls, ' '))
      seccomp_rule_add_array(filter_, action, seccomp_syscall_resolve_name(name.c_str()),
                             conditions.size(), conditions.begin());
  }

  /// Allows the calls where that argument, in the bits of `mask`, is one of `values`.
  void allow_if(std::string_view calls, unsigned argument,
                std::initializer_list<std::uint32_t> values, std::uint32_t mask = ~0U) {
    for (const std::uint32_t value : values)
      set(calls, SCMP_ACT_ALLOW, {{argument, SCMP_CMP_MASKED_EQ, mask, value}});
  }

  std::vector<sock_filter> compile() const {
    const Fd file = nameless_file();
    if (seccomp_export_bpf(filter_, file.get()) != 0) throw_errno("seccomp");
    std::vector<sock_filter> program(BPF_MAXINSNS);
    const ssize_t bytes = pread(file.get(), program.data(), program.size() * sizeof program[0], 0);
    if (bytes <= 0) throw_errno("seccomp");
    program.resize(bytes / sizeof program[0]);
    return program;
  }

 private:
  scmp_filter_ctx filter_;
};

/// The flags to load a filter with. Empty if none can be loaded.
std::optional<unsigned long> usable_flags() {
  static const std::optional<unsigned long> usable = []() -> std::optional<unsigned long> {
    // Without the first, kernels before 5.16 would run the program slower, to guard against
    // Spectre. Those before 4.17 refuse it, and so does gVisor.
    for (const unsigned long flags : {SECCOMP_FILTER_FLAG_SPEC_ALLOW, 0UL}) {
      // The flags are checked before the missing filter is.
      if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, nullptr) != 0 && errno == EFAULT)
        return flags;
    }
    return std::nullopt;
  }();
  return usable;
}

bool load(std::vector<sock_filter>& program) {
  const sock_fprog filter = {static_cast<unsigned short>(program.size()), program.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, usable_flags().value_or(0), &filter) == 0;
}

}  // namespace

bool has_seccomp() { return usable_flags().has_value(); }

void filter_system_calls() {
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  rules.set(harmless_calls, SCMP_ACT_ALLOW);
  rules.set(refused_calls, SCMP_ACT_ERRNO(EACCES));
  rules.set(ignored_calls, SCMP_ACT_ERRNO(0));
  // It takes up a disk with no write that could be counted. Libraries then write instead.
  rules.set("fallocate", SCMP_ACT_ERRNO(EOPNOTSUPP));

  // Before ABI 3, Landlock lets O_TRUNC empty a file that is opened only for reading.
  for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    rules.allow_if(call, flags, {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC},
                   O_ACCMODE | O_TRUNC);
  }
  // A pair of datagram sockets could send to any address.
  rules.allow_if("socketpair", 1, {SOCK_STREAM, SOCK_SEQPACKET}, 0xF);
  rules.allow_if("clone", 0, {0}, CLONE_NEWUSER | CLONE_PARENT);
  rules.allow_if("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  // Not F_SETOWN, which sends signals.
  rules.allow_if("fcntl", 1,
                 {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK,
                  F_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ});
  rules.allow_if("prlimit64 sched_setaffinity", 0, {0});
  // The worker cannot change a mode either, so it must be able to empty every folder as it is.
  rules.allow_if("mkdir", 1, {S_IRWXU}, S_IRWXU);
  rules.allow_if("mkdirat", 2, {S_IRWXU}, S_IRWXU);
  rules.allow_if("umask", 0, {0}, S_IRWXU);
  rules.set("setpgid", SCMP_ACT_ALLOW, {{2, SCMP_CMP_EQ, group_password()}});
  std::vector<sock_filter> program = rules.compile();
  if (!load(program)) throw_errno("seccomp");
}

bool start_process_group() { return syscall(SYS_setpgid, 0, 0, group_password()) == 0; }

SignalFilter::SignalFilter() {
  Rules rules(SCMP_ACT_ALLOW);
  rules.set("kill tkill tgkill", SCMP_ACT_ERRNO(EPERM), {{0, SCMP_CMP_NE, own_id}});
  patched_ = program_ = rules.compile();
}

bool SignalFilter::apply() {
  const auto id = static_cast<std::uint32_t>(getpid());
  for (std::size_t i = 0; i < program_.size(); ++i)
    patched_[i].k = program_[i].k == own_id ? id : program_[i].k;
  return load(patched_);
}

}  // namespace babyshark
