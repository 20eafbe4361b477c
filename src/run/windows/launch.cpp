#include "run/windows/launch.h"

#include "run/environment.h"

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

/// The names are in capitals, and so in the order that Windows wants.
std::wstring environment_block(const Variables& variables) {
  std::wstring block;
  for (const auto& [name, value] : variables)
    block.append(widen(name)).append(L"=").append(widen(value)) += L'\0';
  return block;
}

bool is_by_policy(DWORD error) {
  // MinGW's headers lack most of these.
  constexpr DWORD virus_found = 225, virus_deleted = 226, group_policy = 1260,
                  smart_app_control = 4551;
  return error == virus_found || error == virus_deleted || error == group_policy ||
         error == smart_app_control;
}

}  // namespace

const std::vector<std::string> inherited_variables = {"APPDATA",
                                                      "COMSPEC",
                                                      "LOCALAPPDATA",
                                                      "NUMBER_OF_PROCESSORS",
                                                      "PATHEXT",
                                                      "PROCESSOR_ARCHITECTURE",
                                                      "PROGRAMDATA",
                                                      "PROGRAMFILES",
                                                      "PROGRAMFILES(X86)",
                                                      "SYSTEMDRIVE",
                                                      "SYSTEMROOT",
                                                      "USERPROFILE",
                                                      "WINDIR"};

Variables fixed_variables() { return {}; }

/// Reading is not confined here, so all of ours is of use.
std::string system_search_path() { return environment("PATH"); }

Handle launch(const Launch& plan, HANDLE job) {
  std::wstring line;
  for (const std::string& word : plan.command)
    line += (line.empty() ? L"" : L" ") + widen(quoted_word(word));
  // A compiler that was found off the PATH needs the libraries that stand beside it.
  Variables variables = plan.variables;
  variables["PATH"] = fs::path(plan.command[0]).parent_path().string() + ";" + variables["PATH"];
  std::wstring block = environment_block(variables);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<char> attributes(size);
  std::array<HANDLE, 3> streams = plan.streams;
  STARTUPINFOEXW start = {{.cb = sizeof start,
                           .dwFlags = STARTF_USESTDHANDLES,
                           .hStdInput = streams[0],
                           .hStdOutput = streams[1],
                           .hStdError = streams[2]},
                          reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            streams.data(), sizeof streams, nullptr, nullptr);
  // If it joined the job later, it would outlive us when we are killed in between.
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                            sizeof job, nullptr, nullptr);

  // In a group of its own, it does not get our Ctrl-C. If we have no console, it must open none.
  const DWORD flags = CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                      EXTENDED_STARTUPINFO_PRESENT |
                      (GetConsoleOutputCP() == 0 ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION started = {};
  DWORD error = 0;
  const bool created = despite_scanners([&] {
    const BOOL result =
        plan.token != nullptr
            ? CreateProcessAsUserW(plan.token, nullptr, line.data(), nullptr, nullptr, TRUE, flags,
                                   block.data(), plan.folder.c_str(), &start.StartupInfo, &started)
            : CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, block.data(),
                             plan.folder.c_str(), &start.StartupInfo, &started);
    error = GetLastError();
    return result;
  });
  const int cause = errno;
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!created)
    throw NotStarted{plan.command[0], cause, is_by_policy(error) ? static_cast<int>(error) : 0};
  CloseHandle(started.hThread);
  return Handle(started.hProcess);
}

}  // namespace babyshark
