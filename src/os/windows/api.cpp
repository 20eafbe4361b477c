#include "os/windows/api.h"

namespace babyshark {

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrow(std::wstring_view text, UINT code_page, bool* lossy) {
  std::string bytes(4 * text.size(), '\0');
  BOOL lacking = FALSE;
  bytes.resize(WideCharToMultiByte(code_page, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                   code_page == CP_UTF8 ? nullptr : &lacking));
  if (lossy != nullptr) *lossy = lacking != FALSE || bytes.empty() != text.empty();
  return bytes;
}

int take_last_error() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return errno = ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: return errno = EACCES;
    case ERROR_DISK_FULL: return errno = ENOSPC;
    case ERROR_BAD_EXE_FORMAT: return errno = ENOEXEC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return errno = EPIPE;
    default: return errno = EIO;
  }
}

std::string short_name(const fs::path& path) {
  std::wstring name(MAX_PATH, L'\0');
  const DWORD length = GetShortPathNameW(path.c_str(), name.data(), MAX_PATH);
  return length > 0 && length < MAX_PATH ? narrow(name.substr(0, length)) : path.string();
}

}  // namespace babyshark
