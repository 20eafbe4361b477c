#include "os/files.h"

#include <array>
#include <random>
#include <thread>

namespace babyshark {
namespace {

using Moves = std::vector<std::pair<fs::path, fs::path>>;

/// Moves `from` to `to`, or into it where both are folders. What it replaces goes to `attic`.
void merge(const fs::path& from, const fs::path& to, const fs::path& attic, Moves& done) {
  const auto move = [&](const fs::path& source, const fs::path& target) {
    if (!move_file(source, target)) throw_errno(to);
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

std::string random_name() {
  std::random_device source;
  return "babyshark-" + std::to_string(source());
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  return read_to_end(open_file(path, Access::read).get(), path, limit);
}

std::string read_to_end(int fd, const fs::path& name, std::size_t limit) {
  std::string bytes;
  std::array<char, 1 << 14> chunk;
  while (const std::ptrdiff_t count = read_some(fd, chunk)) {
    if (count < 0) throw_errno(name);
    if (bytes.append(chunk.data(), count).size() > limit) throw FileTooLarge(name, limit);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old)) {
    const Fd file = open_file(path, Access::append);  // Refused if it is not ours to change.
    if (!fs::is_regular_file(old)) {                  // Such as a pipe, which must not be replaced.
      if (!write_all(file.get(), bytes)) throw_errno(path);
      return;
    }
  }
  const Interrupts held;
  const fs::path target = fs::is_symlink(path, error) && fs::exists(old)
                              ? fs::canonical(path)
                              : path;  // A link stays a link.
  const fs::path draft = target.parent_path() / ("." + random_name());
  try {
    Fd file = open_file(draft, Access::create);
    if (fs::exists(old)) fs::permissions(draft, old.permissions() & fs::perms::all, error);
    if (!write_all(file.get(), bytes) || !file.close() || !move_file(draft, target))
      throw_errno(path);
  } catch (const fs::filesystem_error& failure) {
    remove_entry(draft);
    throw fs::filesystem_error("", path, failure.code());
  }
}

void write_afresh(const fs::path& folder, const fs::path& path, std::string_view bytes) {
  fs::path made = folder;
  for (const fs::path& name : path.parent_path().lexically_relative(folder)) {
    if (is_link(made /= name)) remove_entry(made);
    fs::create_directory(made);
  }
  Fd file = open_afresh(path);
  if (!write_all(file.get(), bytes) || !file.close()) throw_errno(path);
}

void write_tree(const fs::path& folder, const std::vector<File>& files) {
  const Interrupts held;
  const fs::path target = fs::weakly_canonical(fs::absolute(folder));
  fs::path base = target;  // The draft is made on the same file system.
  while (!fs::is_directory(base) && base.has_relative_path()) base = base.parent_path();
  const ScratchFolder scratch(base);
  const fs::path draft = scratch.path() / "draft";
  for (const auto& [name, bytes] : files) {
    const fs::path path = draft / target.lexically_relative(base) / name;
    fs::create_directories(path.parent_path().lexically_normal());
    if (!write_all(open_file(path, Access::overwrite).get(), bytes)) throw_errno(folder / name);
  }
  Moves done;
  try {
    merge(draft, base, scratch.path(), done);
  } catch (const fs::filesystem_error&) {
    for (auto move = done.rbegin(); move != done.rend(); ++move)
      move_file(move->second, move->first);
    throw;
  }
}

std::int64_t bytes_in(const fs::path& folder, std::int64_t most) {
  constexpr std::int64_t block = 4096;  // Even an empty file takes room.
  std::int64_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); entry != end(entry) && bytes <= most;
       entry.increment(error)) {
    const std::uintmax_t size = entry->is_regular_file(error) ? entry->file_size(error) : 0;
    bytes += std::max(block, error ? 0 : static_cast<std::int64_t>(size));
  }
  return bytes;
}

void remove_tree(const fs::path& path) {
  if (std::error_code error; remove_entry(path) || is_link(path) || !fs::is_directory(path, error))
    return;
  empty_folder(path);
  remove_entry(path);
}

void empty_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directory(path, error);
  fs::permissions(path, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(path, error); entry != end(entry); entry.increment(error))
    remove_tree(entry->path());
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::error_code error;
  while (!fs::create_directory(path_ = fs::absolute(parent / random_name()), error)) {
    if (error) throw fs::filesystem_error("", parent, error);
  }
  fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  // On Windows, a file that was just run may be held for a moment longer.
  std::error_code error;
  for (int wait = 1; remove_tree(path_), wait < 1000 && fs::exists(path_, error); wait *= 2)
    std::this_thread::sleep_for(std::chrono::milliseconds(wait));
}

}  // namespace babyshark
