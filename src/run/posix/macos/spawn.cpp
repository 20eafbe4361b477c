// A confined program is started by sandbox-exec, which applies a profile and then becomes it.
#include <libproc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "run/environment.h"
#include "run/posix/platform.h"

namespace babyshark::embedded {
extern const std::string_view sandbox_profile;
}  // namespace babyshark::embedded

namespace babyshark {
namespace {

/// The words before the program's own. A path is passed as a parameter, so it needs no quoting.
Command confining_words(const Sandbox& sandbox, const fs::path& folder) {
  Command words = {"/usr/bin/sandbox-exec"};
  std::string profile(embedded::sandbox_profile);
  const auto allow = [&](const std::string& operations, const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);  // A rule never matches through a link.
    if (path.empty() || error) return;
    const std::string name = "PATH" + std::to_string(words.size());
    words.insert(words.end(), {"-D", name + "=" + real.string()});
    profile += "(allow " + operations + " (subpath (param \"" + name + "\")))\n";
  };
  for (const std::string& path : sandbox.readable) allow("file-read*", path);
  for (const std::string& path : {folder.string(), sandbox.own_folder})
    allow("file-read* file-write*", path);
  // We would meet links and locked files when we tidy up.
  profile += "(deny file-write-create (vnode-type SYMLINK))\n(deny file-write-flags)\n";
  words.insert(words.end(), {"-p", profile});
  return words;
}

/// Returns errno, or 0.
int start(Command words, const Spawn& plan, pid_t& pid) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [ours, theirs] : plan.streams)
    posix_spawn_file_actions_adddup2(&actions, ours, theirs);
  posix_spawn_file_actions_addchdir_np(&actions, plan.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);  // An ignored signal would stay ignored.
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                            POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_CLOEXEC_DEFAULT);

  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  for (char* const* word = plan.arguments; *word != nullptr; ++word) arguments.push_back(*word);
  arguments.push_back(nullptr);
  const int error =
      posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), plan.variables);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// It does not where we are in a sandbox ourselves.
bool sandbox_exec_works() {
  static const bool works = [] {
    char* const none[] = {nullptr};
    const Sandbox sandbox;
    const fs::path folder = "/usr/bin";
    Command words = confining_words(sandbox, "");
    words.emplace_back("/usr/bin/true");
    pid_t pid = 0;
    int status = 1;
    return start(words, {none, none, folder, {}, sandbox}, pid) == 0 &&
           waitpid(pid, &status, 0) == pid && status == 0;
  }();
  return works;
}

/// The supervisor stops a job at `most_tasks`. This holds even while that waits for a core. It
/// counts all the user's processes, and every later child of this worker inherits it.
void limit_processes() {
  const int running = proc_listpids(PROC_ALL_PIDS, 0, nullptr, 0) / static_cast<int>(sizeof(pid_t));
  const rlim_t most = running + rlim_t{2} * most_tasks;
  const rlimit limit = {most, most};
  setrlimit(RLIMIT_NPROC, &limit);  // It fails only if the limit is lower already.
}

}  // namespace

const std::vector<std::string> inherited_variables = {"DEVELOPER_DIR", "SDKROOT"};

Variables fixed_variables() { return {{"LC_ALL", "en_US.UTF-8"}}; }

std::string system_search_path() { return "/usr/bin:/bin:/opt/homebrew/bin:/usr/local/bin"; }

Confinement available_confinement(const fs::path& /*scratch*/) {
  const bool works = sandbox_exec_works();
  return {.is_on = true, .writes = works, .reads = works, .network = works};
}

int spawn(const Spawn& plan, pid_t& pid) {
  if (!plan.sandbox.is_on) return start({}, plan, pid);
  limit_processes();
  return start(sandbox_exec_works() ? confining_words(plan.sandbox, plan.folder) : Command(), plan,
               pid);
}

}  // namespace babyshark
