#include "os/system.h"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <csignal>

#include "core/strings.h"
#include "os/disk.h"
#include "os/signal_name.h"
#include "os/windows/api.h"

namespace babyshark {
namespace {

constexpr DWORD longest_text = 32768;  // Of a path, or of a variable's value.

std::atomic<int> holders = 0;

HANDLE interrupted() {
  static const Handle event = make_event(true);
  return event.get();
}

BOOL WINAPI hold_back(DWORD cause) {
  if (holders == 0) return FALSE;
  SetEvent(interrupted());
  // When the window is closed, we are ended as soon as this returns.
  if (cause != CTRL_C_EVENT && cause != CTRL_BREAK_EVENT) Sleep(4000);
  return TRUE;
}

}  // namespace

const char path_separator = ';';

std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
  for (const int fd : {0, 1, 2}) _setmode(fd, _O_BINARY);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // Children inherit it.
  SetConsoleCtrlHandler(hold_back, TRUE);

  int count = 0;
  wchar_t** const given = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  bool in_command = false;
  for (int i = 1; i < count; ++i) {
    const std::string word = narrow(given[i]);
    in_command = in_command || word == "--";
    std::vector<std::string> paths;
    if (!in_command && word.find_first_of("*?") != std::string::npos)
      paths = expand_wildcards(word);
    if (paths.empty()) paths = {word};
    words.insert(words.end(), paths.begin(), paths.end());
  }
  LocalFree(given);
  return words;
}

/// One form must do for cmd and PowerShell, and Git Bash would swallow its backslashes.
std::string own_command() {
  std::wstring name(longest_text, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_text));
  const auto is_plain = [](const std::string& text) {
    return text.find_first_of(" '&;,=()[]{}^!#$`") == std::string::npos;
  };
  fs::path path = name;
  const bool is_here = path.parent_path() == fs::current_path();
  if (!is_here && !is_plain(path.string())) path = short_name(path.parent_path()) / path.filename();
  const std::string start = is_here ? "." : path.root_name().string();
  std::string rest = (is_here ? path.filename() : path.relative_path()).string();
  // PowerShell takes what starts with a quote for a string, and not for a command.
  if (!is_plain(rest)) rest = '"' + rest + '"';
  const std::string word = start + "\\" + rest;
  return environment("MSYSTEM").empty() ? word : replaced(word, "\\", "/");
}

std::string environment(const std::string& name) {
  std::wstring value(longest_text, L'\0');
  value.resize(GetEnvironmentVariableW(widen(name).c_str(), value.data(), longest_text));
  return narrow(value);
}

Variables all_variables() {
  Variables variables;
  wchar_t* const block = GetEnvironmentStringsW();
  for (const wchar_t* next = block; *next != 0; next += std::wcslen(next) + 1) {
    const std::wstring_view entry = next;
    const std::size_t sign = entry.find(L'=', 1);  // A name may start with one.
    std::wstring name(entry.substr(0, sign));
    variables[narrow(CharUpperW(name.data()))] = narrow(entry.substr(sign + 1));
  }
  FreeEnvironmentStringsW(block);
  return variables;
}

std::string system_locale() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko_KR" : "";
}

bool fits_code_page(const std::string& text) {
  bool lossy = false;
  narrow(widen(text), GetACP(), &lossy);
  return !lossy;
}

/// Those that the runner turns exceptions into.
std::string signal_name(int signal) {
  switch (signal) {
    case SIGSEGV: return "SIGSEGV";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    default: return "SIGABRT";
  }
}

void die_of(int signal) {
  _exit(signal == SIGINT ? static_cast<int>(STATUS_CONTROL_C_EXIT) : 128 + signal);
}

struct Interrupts::State {};

Interrupts::Interrupts() { ++holders; }

Interrupts::~Interrupts() {
  if (--holders == 0 && WaitForSingleObject(interrupted(), 0) == WAIT_OBJECT_0) die_of(SIGINT);
}

Waitable Interrupts::waitable() const { return reinterpret_cast<Waitable>(interrupted()); }

void Interrupts::throw_if_raised() const {
  if (WaitForSingleObject(interrupted(), 0) != WAIT_OBJECT_0) return;
  throw Interrupted{SIGINT};
}

}  // namespace babyshark
