#include "os/system.h"
#include "toolchain/platform.h"

namespace babyshark {

const LocalPlatform& local_platform() {
  static const LocalPlatform here = {
      .places = {"$JAVA_HOME/bin", "$USERPROFILE/.jdks/*/bin", "$ProgramFiles/Java/*/bin",
                 "$ProgramFiles/*/jdk*/bin", "$ProgramFiles/Zulu/*/bin",
                 "$ProgramFiles/JetBrains/*/jbr/bin",
                 "$USERPROFILE/.p2/pool/plugins/org.eclipse.justj*/jre/bin",
                 "$LOCALAPPDATA/Programs/Python/Python*", "$ProgramFiles/Python*",
                 "$LOCALAPPDATA/Microsoft/WindowsApps/PythonSoftwareFoundation.Python.*",
                 "$USERPROFILE/*conda3", "$ProgramData/*conda3", "$SystemDrive/msys64/ucrt64/bin",
                 "$SystemDrive/msys64/mingw64/bin", "$SystemDrive/MinGW*/bin",
                 "$ProgramFiles/CodeBlocks/MinGW/bin", "$ProgramFiles/JetBrains/*/bin/mingw/bin",
                 "$ProgramFiles(x86)/Dev-Cpp/MinGW64/bin", "$ProgramFiles/nodejs"},
      .installs = {{"g++", "winget install BrechtSanders.WinLibs.POSIX.UCRT"},
                   {"gcc", "winget install BrechtSanders.WinLibs.POSIX.UCRT"},
                   {"javac", "winget install EclipseAdoptium.Temurin.21.JDK"},
                   {"python3", "winget install Python.Python.3.13"},
                   {"pypy3", "https://pypy.org/download.html"},
                   {"node", "winget install OpenJS.NodeJS.LTS"},
                   {"kotlinc", "https://kotlinlang.org/docs/command-line.html"},
                   {"rustc", "winget install Rustlang.Rustup"},
                   {"go", "winget install GoLang.Go"}},
      .caches = {"LOCALAPPDATA", ""},
      .tools = {.c_flags = {"-static", "-Wl,--stack,67108864"},
                .node_flags = {},  // Its stack is fixed in node.exe.
                .sanitizers = "",
                .has_dev_stdin = false,
                .has_narrow_long = true,
                .path_separator = ';',
                .fits_code_page = fits_code_page}};
  return here;
}

}  // namespace babyshark
