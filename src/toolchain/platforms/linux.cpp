#include "toolchain/platform.h"

namespace babyshark {

const LocalPlatform& local_platform() {
  static const LocalPlatform here = {
      .places = {"$JAVA_HOME/bin", "$HOME/.jdks/*/bin"},
      .installs = {{"g++", "sudo apt install g++"},
                   {"gcc", "sudo apt install gcc"},
                   {"javac", "sudo apt install default-jdk-headless"},
                   {"python3", "sudo apt install python3"},
                   {"pypy3", "sudo apt install pypy3"},
                   {"node", "sudo apt install nodejs"},
                   {"kotlinc", "sudo apt install kotlin"},
                   {"rustc", "sudo apt install rustc"},
                   {"go", "sudo apt install golang-go"}},
      .caches = {"HOME", ".cache"},
      .tools = {.c_flags = {"-pthread"}, .c_verdict_flags = {"-static"}}};
  return here;
}

}  // namespace babyshark
