#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "core/strings.h"

namespace babyshark {
namespace {

using Moves = std::vector<std::pair<fs::path, fs::path>>;

/// Moves `from` to `to`, or into it where both are folders. What it replaces goes to `attic`.
void merge(const fs::path& from, const fs::path& to, const fs::path& attic, Moves& done) {
  const auto move = [&](const fs::path& source, const fs::path& target) {
    if (rename(source.c_str(), target.c_str()) != 0) throw_errno(to);
    done.emplace_back(source, target);
  };
  if (fs::is_directory(from) && fs::is_directory(to)) {
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(from), {}))
      merge(entry, to / entry.filename(), attic, done);
    return;
  }
  if (fs::exists(fs::symlink_status(to))) {
    if (fs::is_directory(from) || fs::is_directory(to)) {
      errno = fs::is_directory(to) ? EISDIR : ENOTDIR;
      throw_errno(to);
    }
    move(to, attic / std::to_string(done.size()));
  }
  move(from, to);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const Fd file = open_file(path, O_RDONLY);
  std::string bytes;
  std::array<char, 1 << 14> chunk;
  while (const ssize_t count = read(file.get(), chunk.data(), chunk.size())) {
    if (count > 0 && bytes.append(chunk.data(), count).size() <= limit) continue;
    if (count > 0) errno = EFBIG;
    throw_errno(path);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  struct stat old = {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // Such as /dev/stdout, which must not be replaced.
    if (!write_all(open_file(path, O_WRONLY).get(), bytes)) throw_errno(path);
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) throw_errno(path);

  const Signals held = {SIGINT, SIGTERM, SIGHUP};
  const fs::path target = exists ? fs::canonical(path) : path;  // A link stays a link.
  const fs::path draft = target.parent_path() / (".babyshark-" + std::to_string(getpid()));
  const int fd = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0) throw_errno(path);
  if (exists) fchmod(fd, old.st_mode & 0777);
  const bool written = write_all(fd, bytes);
  if (close(fd) != 0 || !written || rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    throw_errno(path);
  }
}

void write_tree(const fs::path& folder, const std::vector<File>& files) {
  const Signals held = {SIGINT, SIGTERM, SIGHUP};
  const fs::path target = fs::weakly_canonical(fs::absolute(folder));
  fs::path base = target;  // The draft is made on the same file system.
  while (!fs::is_directory(base)) base = base.parent_path();
  const ScratchFolder scratch(base);
  const fs::path draft = scratch.path() / "draft";
  for (const auto& [name, bytes] : files) {
    const fs::path path = draft / target.lexically_relative(base) / name;
    fs::create_directories(path.parent_path().lexically_normal());
    if (!write_all(open_file(path, O_WRONLY | O_CREAT).get(), bytes)) throw_errno(folder / name);
  }
  Moves done;
  try {
    merge(draft, base, scratch.path(), done);
  } catch (const fs::filesystem_error&) {
    for (auto move = done.rbegin(); move != done.rend(); ++move)
      rename(move->second.c_str(), move->first.c_str());
    throw;
  }
}

void remove_tree(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(fs::symlink_status(path, error))) empty_folder(path);
  fs::remove(path, error);
}

void empty_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directory(path, error);
  fs::permissions(path, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(path, error); entry != end(entry); entry.increment(error))
    remove_tree(entry->path());
}

void offer_input(const fs::path& folder, const std::string& name) {
  std::error_code ignored;  // A name that cannot be made is the program's to miss.
  fs::create_directories((folder / name).parent_path(), ignored);
  fs::create_symlink("/dev/stdin", folder / name, ignored);
}

std::string find_tool(std::string_view names) {
  const auto runnable = [](const fs::path& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  if (names.find('/') != std::string_view::npos)
    return runnable(names) ? fs::absolute(names).string() : "";
  const char* const search_path = std::getenv("PATH");
  for (const std::string& name : split(names, '|')) {
    for (const std::string& folder :
         split(search_path != nullptr ? search_path : "/usr/bin:/bin", ':')) {
      if (const fs::path path = fs::path(folder) / name; runnable(path)) return fs::absolute(path);
    }
  }
  return "";
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "babyshark-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw_errno(parent);
  path_ = name;
}

}  // namespace babyshark
