// The Windows API, with an owner for its handles, and the way to and from its UTF-16.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <utility>

#include "os/system.h"

namespace babyshark {

class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle != INVALID_HANDLE_VALUE ? handle : nullptr) {}
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (handle_ != nullptr) CloseHandle(handle_);
  }

  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

/// An event that stays set until it is reset, or else until it has woken one thread.
inline Handle make_event(bool stays) {
  return Handle(CreateEventW(nullptr, stays ? TRUE : FALSE, FALSE, nullptr));
}

inline HANDLE as_handle(Waitable waitable) {
  return reinterpret_cast<HANDLE>(waitable);  // NOLINT(performance-no-int-to-ptr)
}

std::wstring widen(std::string_view text);

/// Sets `lossy` if the code page lacks a character.
std::string narrow(std::wstring_view text, UINT code_page = CP_UTF8, bool* lossy = nullptr);

/// Sets errno from GetLastError(), and returns it.
int take_last_error();

/// Makes the call until it succeeds, for about a second, unless the cause will plainly last: a
/// virus scanner may hold its file.
/// False, with errno set, if it never does.
bool despite_scanners(const auto& call) {
  for (DWORD wait = 1; !call(); wait *= 2) {
    if (const int cause = take_last_error(); wait > 512 || (cause != EACCES && cause != EIO))
      return false;
    Sleep(wait);
  }
  return true;
}

/// The 8.3 name of a path, where the volume keeps them. Otherwise the path.
std::string short_name(const fs::path& path);

}  // namespace babyshark
