#include "run/posix/linux/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace babyshark {
namespace {

// The headers of Ubuntu 22.04 end at ABI 1.
constexpr std::uint64_t rights_of_abi_1 = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t move_right = 1U << 13;      // ABI 2.
constexpr std::uint64_t truncate_right = 1U << 14;  // ABI 3.
constexpr std::uint64_t signal_scope = 1U << 1;     // ABI 6.
struct RulesetAttributes {
  std::uint64_t file_rights, network_rights, scopes;
};

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
/// With no symbolic links, pipes or devices, which we would meet when we tidy up.
constexpr std::uint64_t writing = reading | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                  LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                  move_right | truncate_right;
/// All that a rule may give on what is no folder.
constexpr std::uint64_t of_a_file = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                    LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

/// Not all of /usr, /etc or /proc: they also hold projects, keys, and others' command lines.
constexpr const char* system_paths[] = {
    // Programs and libraries:
    "/bin", "/sbin", "/lib*", "/usr/bin", "/usr/sbin", "/usr/lib*", "/usr/share", "/usr/include",
    "/usr/*-linux-*", "/usr/local/bin", "/usr/local/lib*", "/usr/local/share", "/usr/local/include",
    "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew",
    // Their settings:
    "/etc/ld.so.cache", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
    "/etc/java*", "/etc/python*", "/etc/pypy*", "/etc/clang*", "/etc/perl", "/etc/php", "/etc/mono",
    // What they ask of the machine:
    "/dev/random", "/dev/urandom", "/dev/zero", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat",
    "/sys/devices/system/cpu", "/sys/kernel/mm"};

std::uint64_t known_rights() {
  const int abi = landlock_abi();
  return rights_of_abi_1 | (abi >= 2 ? move_right : 0) | (abi >= 3 ? truncate_right : 0);
}

bool add_rule(int ruleset, int path, std::uint64_t rights) {
  const landlock_path_beneath_attr rule = {rights, path};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

int landlock_abi() {
  static const int abi = [] {
    const long found =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const std::string most = environment("BABYSHARK_LANDLOCK_ABI");
    return static_cast<int>(
        std::max(0L, most.empty() ? found : std::min(found, std::atol(most.c_str()))));
  }();
  return abi;
}

FileRules::FileRules(const Sandbox& sandbox, const fs::path& folder)
    : sandbox_(sandbox), folder_(folder) {
  static const std::vector<std::string> system = [] {
    std::vector<std::string> paths;
    for (const char* const pattern : system_paths) {
      for (std::string& path : expand_wildcards(pattern)) paths.push_back(std::move(path));
    }
    return paths;
  }();
  for (const std::string& path : system) allow(path, reading);
  for (const std::string& path : sandbox.readable) allow(path, reading);
  for (const std::string& path : {folder.string(), sandbox.own_folder, std::string("/dev/null")})
    allow(path, writing);
  ruleset_ = Fd(make_ruleset());
}

void FileRules::allow(const std::string& path, std::uint64_t rights) {
  Fd opened(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status = {};
  if (fstat(opened.get(), &status) != 0) return;
  rules_.push_back(
      {std::move(opened), rights & known_rights() & (S_ISDIR(status.st_mode) ? ~0ULL : of_a_file)});
}

int FileRules::make_ruleset() const {
  // An older kernel takes the longer struct as long as what it does not know is 0.
  const RulesetAttributes handled = {known_rights(), 0,
                                     landlock_abi() >= abi_that_scopes_signals ? signal_scope : 0};
  const int ruleset =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  // A file that takes no rule, such as a pipe, stays out of reach or needs none.
  for (const Rule& rule : rules_) add_rule(ruleset, rule.path.get(), rule.rights);
  return ruleset;
}

bool FileRules::apply() const {
  const int ruleset = sandbox_.may_inspect_itself ? make_ruleset() : ruleset_.get();
  // This descriptor is left open, or the kernel might drop the folder from its cache, and the rule
  // with it.
  if (sandbox_.may_inspect_itself) add_rule(ruleset, open("/proc/self", O_PATH), reading);
  return syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace babyshark
