#include "toolchain/platform.h"

namespace babyshark {

const LocalPlatform& local_platform() {
  static const LocalPlatform here = {
      // /usr/bin/javac finds the JDKs that IDEs install, but not Homebrew's.
      .places = {"$JAVA_HOME/bin", "/opt/homebrew/bin", "/usr/local/bin",
                 "/opt/homebrew/opt/openjdk*/bin", "/usr/local/opt/openjdk*/bin"},
      .installs = {{"g++", "xcode-select --install"},
                   {"gcc", "xcode-select --install"},
                   {"javac", "brew install --cask temurin"},
                   {"python3", "xcode-select --install"},
                   {"pypy3", "brew install pypy3"},
                   {"node", "brew install node"},
                   {"kotlinc", "brew install kotlin"},
                   {"rustc", "brew install rust"},
                   {"go", "brew install go"}},
      .stub_folder = "/usr/bin",
      .caches = {"HOME", "Library/Caches"},
      // On macOS 26.4, a program with Apple clang 17's AddressSanitizer never gets to main.
      .tools = {.sanitizers = "undefined"}};
  return here;
}

}  // namespace babyshark
