#include "os/disk.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <unistd.h>

#include <cstdio>

namespace babyshark {
namespace {

/// After a call that failed: whether it is worth making again, once `fd` is ready for it.
bool may_retry(int fd, short readiness) {
  if (pollfd ready = {fd, readiness}; errno == EAGAIN) return poll(&ready, 1, -1), true;
  return errno == EINTR;
}

}  // namespace

bool Fd::close() { return fd_ < 0 || ::close(std::exchange(fd_, -1)) == 0; }

Fd open_file(const fs::path& path, Access access) {
  constexpr int flags[] = {O_RDONLY, O_WRONLY | O_APPEND, O_WRONLY | O_CREAT | O_EXCL,
                           O_WRONLY | O_CREAT | O_TRUNC};
  const int fd = open(path.c_str(), flags[static_cast<int>(access)] | O_CLOEXEC, 0666);
  if (fd < 0) throw_errno(path);
  return Fd(fd);
}

Fd open_afresh(const fs::path& path) {
  remove_entry(path);
  return open_file(path, Access::create);
}

std::ptrdiff_t read_some(int fd, std::span<char> space) {
  ssize_t count = 0;
  while ((count = read(fd, space.data(), space.size())) < 0 && may_retry(fd, POLLIN)) continue;
  return count;
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(fd, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(count);
    if (count < 0 && !may_retry(fd, POLLOUT)) return false;
  }
  return true;
}

bool move_file(const fs::path& from, const fs::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool remove_entry(const fs::path& path) {
  return std::remove(path.c_str()) == 0 || errno == ENOENT;
}

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

fs::path runnable(const fs::path& path) {
  std::error_code ignored;
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored) ? path : "";
}

std::vector<std::string> expand_wildcards(const std::string& pattern) {
  glob_t found = {};
  glob(pattern.c_str(), 0, nullptr, &found);
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

fs::path plain_name_of(const fs::path& folder) { return folder; }

/// With no link on the way, as on macOS, since programs would then print a path that we did not
/// give.
fs::path temporary_folder() {
  for (const char* const name : {"TMPDIR", "TMP", "TEMP"}) {
    const std::string folder = environment(name);
    if (folder.empty()) continue;
    fs::path real = fs::weakly_canonical(fs::absolute(folder));
    // A class path cannot hold its own separator.
    if (real.string().find(path_separator) == std::string::npos) return real;
  }
  return fs::weakly_canonical("/tmp");
}

}  // namespace babyshark
