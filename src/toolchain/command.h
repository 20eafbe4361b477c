// A program that the user gives as a command, with `check -- COMMAND`.
#pragma once

#include "toolchain/program.h"

namespace babyshark {

/// It runs in a scratch folder, so each word that names a file here becomes its full path. Its
/// sandbox opens to the files and the tools that it names. Throws `Trouble` if it cannot be run.
LocalProgram adopt(Runner& runner, Command command, bool is_confined);

}  // namespace babyshark
