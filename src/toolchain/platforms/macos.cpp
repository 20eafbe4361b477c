#include "toolchain/platform.h"

namespace babyshark {

const LocalPlatform& local_platform() {
  static const LocalPlatform here = {
      // /usr/bin/javac finds the JDKs that IDEs install.
      .places = {"$JAVA_HOME/bin", "/opt/homebrew/bin", "/usr/local/bin"},
      .installs = {{"g++", "xcode-select --install"},
                   {"gcc", "xcode-select --install"},
                   {"javac", "brew install --cask temurin"},
                   {"python3", "xcode-select --install"},
                   {"pypy3", "brew install pypy3"},
                   {"node", "brew install node"},
                   {"kotlinc", "brew install kotlin"},
                   {"rustc", "brew install rust"},
                   {"go", "brew install go"}}};
  return here;
}

}  // namespace babyshark
