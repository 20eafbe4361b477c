#include "os/disk.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>

#include "core/strings.h"
#include "os/windows/api.h"

namespace babyshark {
namespace {

/// Unlike stat(), this also sees an app's alias.
bool has_attribute(const fs::path& path, DWORD attribute, bool wanted) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && ((attributes & attribute) != 0) == wanted;
}

bool is_folder(const fs::path& path) { return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY, true); }

/// MinGW fails on spaces and on Hangul.
bool is_plain_name(const std::string& path) {
  return std::all_of(path.begin(), path.end(), [](unsigned char c) {
    return c < 0x80 && (std::isalnum(c) != 0 || has(":\\._-~", std::string(1, c)));
  });
}

}  // namespace

bool Fd::close() { return fd_ < 0 || _close(std::exchange(fd_, -1)) == 0; }

Fd open_file(const fs::path& path, Access access) {
  constexpr int flags[] = {_O_RDONLY, _O_WRONLY | _O_APPEND, _O_WRONLY | _O_CREAT | _O_EXCL,
                           _O_WRONLY | _O_CREAT | _O_TRUNC};
  if (errno = EISDIR; is_folder(path)) throw_errno(path);
  int fd = -1;
  int cause = 0;
  despite_scanners([&] {
    fd = _wopen(path.c_str(), flags[static_cast<int>(access)] | _O_BINARY | _O_NOINHERIT,
                _S_IREAD | _S_IWRITE);
    cause = errno;
    return fd >= 0 || cause != EACCES;
  });
  if (errno = cause; fd < 0) throw_errno(path);
  return Fd(fd);
}

Fd open_afresh(const fs::path& path) {
  if (remove_entry(path)) return open_file(path, Access::create);
  // A file that a program still has open cannot be removed, but it can be emptied.
  HANDLE const handle =
      CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
  if (handle == INVALID_HANDLE_VALUE) take_last_error(), throw_errno(path);
  Fd file(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_WRONLY | _O_NOINHERIT));
  BY_HANDLE_FILE_INFORMATION facts;
  const bool is_plain = GetFileInformationByHandle(handle, &facts) != FALSE &&
                        facts.nNumberOfLinks == 1 &&
                        (facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0;
  if (errno = EACCES; !is_plain || SetEndOfFile(handle) == FALSE) throw_errno(path);
  return file;
}

std::ptrdiff_t read_some(int fd, std::span<char> space) {
  return _read(fd, space.data(),
               static_cast<unsigned>(std::min<std::size_t>(space.size(), 1 << 20)));
}

bool write_all(int fd, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
    if (WriteFile(as_handle(_get_osfhandle(fd)), bytes.data(), size, &count, nullptr) == FALSE)
      return take_last_error(), false;
  }
  return true;
}

bool move_file(const fs::path& from, const fs::path& to) {
  return despite_scanners(
      [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); });
}

bool remove_entry(const fs::path& path) {
  SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  const auto remove = is_folder(path) ? RemoveDirectoryW : DeleteFileW;
  return remove(path.c_str()) != FALSE || take_last_error() == ENOENT;
}

/// A file in OneDrive has a reparse point too, but not one that stands for another name.
bool is_link(const fs::path& path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT, true)) return false;
  WIN32_FIND_DATAW entry;
  HANDLE const search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return true;
  FindClose(search);
  return IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
}

fs::path runnable(const fs::path& path) {
  // These only offer to install Python. One from the Store has a folder of its own in there.
  if (path.parent_path().filename() == "WindowsApps" &&
      path.filename().string().starts_with("python"))
    return {};
  for (const char* const extension : {".exe", ".com", ".bat", ".cmd"}) {
    const bool has_it = _wcsicmp(path.extension().c_str(), widen(extension).c_str()) == 0;
    fs::path file = path.string() + (has_it ? "" : extension);
    if (has_attribute(file, FILE_ATTRIBUTE_DIRECTORY, false)) return file.make_preferred();
  }
  return {};
}

std::vector<std::string> expand_wildcards(const std::string& pattern) {
  const std::size_t wildcard = pattern.find_first_of("*?");
  if (wildcard == std::string::npos)
    return GetFileAttributesW(widen(pattern).c_str()) != INVALID_FILE_ATTRIBUTES
               ? std::vector{pattern}
               : std::vector<std::string>{};
  const std::size_t start = pattern.find_last_of("/\\:", wildcard) + 1;
  const std::size_t end = std::min(pattern.find_first_of("/\\", wildcard), pattern.size());
  std::vector<std::string> paths;
  WIN32_FIND_DATAW entry;
  HANDLE const search = FindFirstFileW(widen(pattern.substr(0, end)).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return {};
  do {
    if (entry.cFileName[0] == L'.') continue;
    for (std::string& path :
         expand_wildcards(pattern.substr(0, start) + narrow(entry.cFileName) + pattern.substr(end)))
      paths.push_back(std::move(path));
  } while (FindNextFileW(search, &entry) != FALSE);
  FindClose(search);
  std::sort(paths.begin(), paths.end());
  return paths;
}

fs::path plain_name_of(const fs::path& folder) {
  return is_plain_name(folder.string()) ? folder : fs::path(short_name(folder));
}

/// The usual one has the user's name in it.
fs::path temporary_folder() {
  std::wstring name(MAX_PATH + 1, L'\0');
  name.resize(std::min<DWORD>(GetTempPathW(MAX_PATH + 1, name.data()), MAX_PATH));
  for (const std::string& folder :
       {plain_name_of(name).string(), environment("ProgramData"), environment("PUBLIC")}) {
    if (is_plain_name(folder) && is_folder(folder)) return folder;
  }
  return name;
}

}  // namespace babyshark
