#include "run/windows/launch.h"

#include <cwctype>

namespace babyshark {
namespace {

/// By the rules of CommandLineToArgvW: backslashes count only before a quote.
std::string quoted_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"&|<>^()") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    text.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') += '"';
}

/// Sorted by name without regard to case, as Windows wants it.
std::wstring environment_block(const std::map<std::string, std::string>& changes) {
  std::map<std::wstring, std::wstring> entries;
  const auto key = [](std::wstring name) {
    for (wchar_t& c : name) c = std::towupper(c);
    return name;
  };
  wchar_t* const ours = GetEnvironmentStringsW();
  for (const wchar_t* next = ours; *next != 0; next += std::wcslen(next) + 1) {
    const std::wstring entry = next;
    entries[key(entry.substr(0, entry.find(L'=', 1)))] = entry + L'\0';
  }
  FreeEnvironmentStringsW(ours);
  for (const auto& [name, value] : changes)
    entries[key(widen(name))] =
        value.empty() ? L"" : widen(name).append(L"=").append(widen(value)) + L'\0';
  std::wstring block;
  for (const auto& [name, entry] : entries) block += entry;
  return block;
}

}  // namespace

Handle launch(const Launch& plan, HANDLE job) {
  std::wstring line;
  for (const std::string& word : plan.command)
    line += (line.empty() ? L"" : L" ") + widen(quoted_word(word));
  // A compiler that was found off the PATH needs the libraries that stand beside it.
  std::map<std::string, std::string> variables = plan.variables;
  variables["PATH"] = fs::path(plan.command[0]).parent_path().string() + ";" + environment("PATH");
  std::wstring block = environment_block(variables);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  std::array<HANDLE, 3> streams = plan.streams;
  STARTUPINFOEXW start = {{.cb = sizeof start,
                           .dwFlags = STARTF_USESTDHANDLES,
                           .hStdInput = streams[0],
                           .hStdOutput = streams[1],
                           .hStdError = streams[2]},
                          reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            streams.data(), sizeof streams, nullptr, nullptr);

  // In a group of its own, it does not get our Ctrl-C. If we have no console, it must open none.
  const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                      EXTENDED_STARTUPINFO_PRESENT |
                      (GetConsoleOutputCP() == 0 ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION started = {};
  const bool created = despite_scanners([&] {
    return CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, block.data(),
                          plan.folder.c_str(), &start.StartupInfo, &started);
  });
  const int cause = errno;
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!created) throw NotStarted{plan.command[0], cause};
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job, process.get()) == FALSE) {
    const int refusal = take_last_error();
    TerminateProcess(process.get(), 1);
    throw NotStarted{plan.command[0], refusal};
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace babyshark
