#include "os/files.h"

#include <array>
#include <random>
#include <thread>

#include "core/strings.h"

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
  const Fd file = open_file(path, Access::read);
  std::string bytes;
  std::array<char, 1 << 14> chunk;
  while (const std::ptrdiff_t count = read_some(file.get(), chunk)) {
    if (count > 0 && bytes.append(chunk.data(), count).size() <= limit) continue;
    if (count > 0) errno = EFBIG;
    throw_errno(path);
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

void remove_tree(const fs::path& path) {
  // A link to a folder goes at the first try, and is never followed.
  if (std::error_code error;
      remove_entry(path) || !fs::is_directory(fs::symlink_status(path, error)))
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

std::string find_tool(std::string_view names, std::span<const std::string_view> places) {
  const auto full = [](const fs::path& path) {
    return path.empty() ? "" : fs::absolute(path).string();
  };
  if (fs::path(names).has_parent_path()) return full(runnable(names));
  const auto first_in = [&](const std::vector<std::string>& folders) {
    for (const std::string& name : split(names, '|')) {
      for (const std::string& folder : folders) {
        if (const fs::path path = runnable(fs::path(replaced(folder, "\"", "")) / name);
            !folder.empty() && !path.empty())
          return full(path);
      }
    }
    return std::string();
  };
  const std::string search_path = environment("PATH");
  std::string found =
      first_in(split(search_path.empty() ? "/usr/bin" : search_path, path_separator));
  for (auto place = places.begin(); found.empty() && place != places.end(); ++place) {
    const std::size_t end = place->starts_with('$') ? std::min(place->find('/'), place->size()) : 0;
    const std::string start = end > 0 ? environment(std::string(place->substr(1, end - 1))) : "";
    if (end > 0 && start.empty()) continue;
    const std::vector<std::string> folders =
        expand_wildcards(start + std::string(place->substr(end)));
    found = first_in({folders.rbegin(), folders.rend()});
  }
  return found;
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
