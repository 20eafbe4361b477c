#include "os/terminal.h"

#include <io.h>

#include <array>

#include "os/disk.h"
#include "os/windows/api.h"

namespace babyshark {
namespace {

HANDLE handle_of(int fd) { return as_handle(_get_osfhandle(fd)); }

std::string key_text(const KEY_EVENT_RECORD& key) {
  switch (key.wVirtualKeyCode) {
    case VK_UP: return "\x1B[A";
    case VK_DOWN: return "\x1B[B";
    case VK_RIGHT: return "\x1B[C";
    case VK_LEFT: return "\x1B[D";
    case VK_HOME: return "\x1B[H";
    case VK_END: return "\x1B[F";
    default: return key.uChar.UnicodeChar != 0 ? narrow({&key.uChar.UnicodeChar, 1}) : "";
  }
}

}  // namespace

const std::string_view end_of_input_keys = "Ctrl-Z, Enter";

bool is_interactive(int fd) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(fd), &mode) != FALSE;
}

/// Before Windows 10, the mode is refused.
bool is_terminal(int fd) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(fd), &mode) != FALSE && environment("TERM") != "dumb" &&
         SetConsoleMode(handle_of(fd), mode | ENABLE_PROCESSED_OUTPUT |
                                           ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

TerminalSize terminal_size(int fd) {
  CONSOLE_SCREEN_BUFFER_INFO info;
  if (GetConsoleScreenBufferInfo(handle_of(fd), &info) == FALSE) return {};
  return {info.srWindow.Bottom - info.srWindow.Top + 1,
          info.srWindow.Right - info.srWindow.Left + 1};
}

/// PowerShell, `more` and `clip` read a pipe in the console's code page. A file, and a pipe under
/// Git Bash, get UTF-8.
bool show(int fd, std::string_view text) {
  if (is_interactive(fd)) {
    const std::wstring wide = widen(text);
    DWORD count = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(count)) {
      const auto size = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 8192));
      if (WriteConsoleW(handle_of(fd), rest.data(), size, &count, nullptr) == FALSE)
        return take_last_error(), false;
    }
    return true;
  }
  const UINT code_page = GetConsoleOutputCP();
  if (code_page == 0 || GetFileType(handle_of(fd)) != FILE_TYPE_PIPE ||
      !environment("MSYSTEM").empty())
    return write_all(fd, text);
  bool lossy = false;
  // No such code page has a byte-order mark, and the reader would take UTF-8 for its own.
  const std::size_t mark = code_page != CP_UTF8 && text.starts_with("\uFEFF") ? 3 : 0;
  const std::string recoded = narrow(widen(text.substr(mark)), code_page, &lossy);
  return write_all(fd, lossy ? text : recoded);
}

bool has_input(int fd) {
  DWORD waiting = 0;
  return GetFileType(handle_of(fd)) == FILE_TYPE_DISK ||
         (PeekNamedPipe(handle_of(fd), nullptr, 0, nullptr, &waiting, nullptr) != FALSE &&
          waiting > 0);
}

bool has_own_window() {
  std::array<DWORD, 2> processes = {};
  return is_interactive(standard_input) && is_interactive(standard_output) &&
         GetConsoleProcessList(processes.data(), processes.size()) == 1;
}

std::optional<std::string> read_typed_line() {
  std::wstring line(4096, L'\0');
  DWORD count = 0;
  ReadConsoleW(handle_of(standard_input), line.data(), static_cast<DWORD>(line.size()), &count,
               nullptr);
  if (count == 0 || line[0] == L'\x1A') return std::nullopt;
  return narrow(line.substr(0, std::min<std::size_t>(line.find_first_of(L"\r\n"), count)));
}

struct Screen::State {
  Interrupts interrupts;
  Handle keyboard{CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                              nullptr)};
  DWORD before = 0;
};

Screen::Screen() : state_(std::make_unique<State>()) {
  GetConsoleMode(state_->keyboard.get(), &state_->before);
  SetConsoleMode(state_->keyboard.get(), ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
  show(standard_output, to_other_screen);
}

Screen::~Screen() {
  show(standard_output, to_usual_screen);
  SetConsoleMode(state_->keyboard.get(), state_->before);
}

std::string Screen::wait_for_keys(std::optional<std::chrono::milliseconds> most) {
  const std::array<HANDLE, 2> events = {state_->keyboard.get(),
                                        as_handle(state_->interrupts.waitable())};
  const DWORD woken = WaitForMultipleObjects(events.size(), events.data(), FALSE,
                                             most ? static_cast<DWORD>(most->count()) : INFINITE);
  state_->interrupts.throw_if_raised();
  if (woken == WAIT_TIMEOUT) return "";
  std::array<INPUT_RECORD, 64> records;
  DWORD count = 0;
  if (ReadConsoleInputW(events[0], records.data(), records.size(), &count) == FALSE) return "\x04";
  std::string keys;
  for (const INPUT_RECORD& record : std::span(records).first(count)) {
    if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown != FALSE)
      keys += key_text(record.Event.KeyEvent);
  }
  return keys;
}

}  // namespace babyshark
