// What the runner counts as a program's time. The bounds hold however busy the machine is.
#include <gtest/gtest.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/programs.h"
#include "run/runner.h"

namespace babyshark {
namespace {

using namespace std::chrono_literals;
using End = Usage::End;

Usage usage_of(const Command& command, const Limits& limits) {
  return Runner(1).run({.command = command, .limits = limits, .sandbox = {.is_on = false}});
}

Command python(const std::string& script) { return {BABYSHARK_PYTHON, "-S", "-c", script}; }

const std::string spin = "import time\nwhile time.process_time() < 0.15: pass\n";

TEST(Runner, WaitingForACoreIsNotSleeping) {
  cpu_set_t all;
  cpu_set_t one = {};
  sched_getaffinity(0, sizeof all, &all);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  std::vector<pid_t> rivals(24);
  for (pid_t& rival : rivals) {
    if ((rival = fork()) != 0) continue;
    setsid();  // The scheduler may share a core between sessions.
    alarm(60);
    while (true) getpid();
  }
  const Usage usage = usage_of(python(spin), {.cpu = 500ms, .patience = 300ms});
  for (const pid_t rival : rivals) {
    if (rival > 0 && kill(rival, SIGKILL) == 0) waitpid(rival, nullptr, 0);
  }
  sched_setaffinity(0, sizeof all, &all);
  EXPECT_TRUE(usage.succeeded());
}

TEST(Runner, AProgramThatComputesAndThenBlocksIsStoppedAtItsPatience) {
  const Usage usage = usage_of(python(spin + "time.sleep(999)"), {.cpu = 1s, .patience = 300ms});
  EXPECT_EQ(usage.end, End::asleep);
  // What it computed counts too, so it slept for less than the two together.
  EXPECT_LT(usage.idle, 1300ms);
}

TEST(Runner, CountsTheChildrenOfThreadsAndChildrenThatHaveEnded) {
  const std::string in_thread =
      "import subprocess, threading\n"
      "threading.Thread(target=subprocess.run, args=(['sh', '-c', 'while :; do :; "
      "done'],)).start()";
  const Command in_turn = {"sh", "-c", "while :; do \"$0\" -S -c \"$1\"; done", BABYSHARK_PYTHON,
                           spin};
  for (const Command& command : {python(in_thread), in_turn})
    EXPECT_EQ(usage_of(command, {.cpu = 500ms}).end, End::too_slow) << command[2];
}

TEST(Runner, AHostStaysUntilItExitsOrPassesALimit) {
  const std::string host = R"(
      printf '\0' > "$2"; jobs=0
      while head -c 1 "$1" > /dev/null; do
        read word; echo $((jobs += 1))
        case $word in exit) exit 5;; hang) while :; do :; done;; esac
        printf '\3' > "$2"
      done)";
  Runner runner(1);
  std::string transcript;
  for (const char* const word : {"a\n", "b\n", "exit\n", "c\n", "hang\n", "d\n"}) {
    const auto run = runner.run({{"sh", "-c", host, "sh"}, word, {.cpu = 300ms}, "", {}, true});
    transcript += run.out.substr(0, 1) + ":" +
                  (run.end == End::too_slow ? "slow" : std::to_string(run.code)) + " ";
  }
  EXPECT_EQ(transcript, "1:3 2:3 3:5 1:3 2:slow 1:3 ");
}

TEST(Runner, FollowsNoLinkThatAProgramLeaves) {
  Runner runner(1);
  const ScratchFolder outside(temporary_folder());
  const fs::path secret = outside.path() / "secret";
  write_file(secret, "private");
  // Where there is no sandbox to forbid links.
  const auto traced = runner.run(
      {.command = {"ln", "-sf", secret, events_file}, .tracing = "1", .sandbox = {.is_on = false}});
  EXPECT_TRUE(traced.succeeded());
  EXPECT_EQ(traced.events + traced.left_text, "");

  const ScratchFolder build(runner.scratch());
  fs::create_symlink(secret, build.path() / "in.txt");
  fs::create_directory_symlink(outside.path(), build.path() / "data");
  runner.run({.command = {"true"},
              .input = "board",
              .input_names = {build.path() / "in.txt", build.path() / "data/secret"}});
  EXPECT_EQ(read_file(secret, 100), "private");
  EXPECT_EQ(read_file(build.path() / "data/secret", 100), "board");
}

TEST(Programs, TheHighestVersionComesFirst) {
  const ScratchFolder folder(temporary_folder());
  for (const char* const name :
       {"jdk1.8.0_301", "jdk-21", "corretto-17", "Python38", "Python313"}) {
    write_afresh(folder.path(), folder.path() / name / "some-tool", "");
    fs::permissions(folder.path() / name / "some-tool", fs::perms::owner_all);
  }
  const auto first_in = [&](const char* pattern) {
    const std::string place = folder.path() / pattern;
    return fs::path(find_programs("some-tool", std::array{std::string_view(place)}).at(0))
        .parent_path()
        .filename();
  };
  EXPECT_EQ(first_in("[jc]*"), "jdk-21");
  EXPECT_EQ(first_in("Python*"), "Python313");
}

}  // namespace
}  // namespace babyshark
