// The few calls on files that differ between systems. os/files.h builds on them.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "os/system.h"

namespace babyshark {

class Fd {
 public:
  explicit Fd(int fd = -1) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd() { close(); }

  int get() const { return fd_; }

  /// False, with errno set, if what was written may be lost.
  bool close();

 private:
  int fd_;
};

enum class Access {
  read,
  append,    // To one that exists.
  create,    // One that must not exist.
  overwrite  // Created or emptied.
};

/// Bytes pass unchanged, and no child inherits it.
Fd open_file(const fs::path& path, Access access);

/// An empty file to write, in place of whatever has that name. A link is never written through.
Fd open_afresh(const fs::path& path);

/// Waits for some bytes. 0 at the end; -1, with errno set, on an error.
std::ptrdiff_t read_some(int fd, std::span<char> space);

/// False, with errno set, if not all of it could be written.
bool write_all(int fd, std::string_view bytes);

/// Replaces a file at `to`. False, with errno set, if it cannot.
bool move_file(const fs::path& from, const fs::path& to);

/// A file, a link or an empty folder. False if it is still there.
bool remove_entry(const fs::path& path);

/// A symbolic link, or on Windows a junction too.
bool is_link(const fs::path& path);

/// The file that running `path` would start, which on Windows may have an extension added. Empty
/// if there is none.
fs::path runnable(const fs::path& path);

/// The paths that a pattern with * and ? stands for, in order of name.
std::vector<std::string> expand_wildcards(const std::string& pattern);

/// The same folder, by a name that every compiler can take, if it has one.
fs::path plain_name_of(const fs::path& folder);

/// Where to make scratch folders: one whose name every compiler can take.
fs::path temporary_folder();

}  // namespace babyshark
