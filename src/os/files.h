// Files and folders, written whole or not at all.
#pragma once

#include <vector>

#include "os/disk.h"

namespace babyshark {

struct File {
  fs::path name;
  std::string bytes;
};

struct FileTooLarge : fs::filesystem_error {
  FileTooLarge(const fs::path& path, std::size_t most_bytes)
      : fs::filesystem_error("", path, std::make_error_code(std::errc::file_too_large)),
        limit(most_bytes) {}

  std::size_t limit;
};

/// Both throw `FileTooLarge` past `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit);
std::string read_to_end(int fd, const fs::path& name, std::size_t limit);

/// Writes the file whole or not at all.
void write_file(const fs::path& path, std::string_view bytes);

/// Writes a file at `path`, under a folder in which a program may have left anything. No link below
/// `folder` is followed: it is replaced.
void write_afresh(const fs::path& folder, const fs::path& path, std::string_view bytes);

/// Writes all of them into `folder`, or changes nothing. Files of other names stay as they are.
void write_tree(const fs::path& folder, const std::vector<File>& files);

/// What a folder takes of the disk, with all that is in it. The count may stop once it is past
/// `most`. Never throws.
std::int64_t bytes_in(const fs::path& folder, std::int64_t most);

/// Like fs::remove_all, even for folders made unreadable. Never throws.
void remove_tree(const fs::path& path);

/// Leaves the folder there and empty, whatever state it was in. Never throws.
void empty_folder(const fs::path& path);

/// A new folder, which is removed with all it holds.
class ScratchFolder {
 public:
  explicit ScratchFolder(const fs::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace babyshark
