// Finds the cause in what a compiler, a linker or an interpreter printed as it refused a program.
// Tested by tests/toolchain_test.cpp.
#pragma once

#include "core/build_result.h"

namespace babyshark {

/// `name` is the source file's, as the output has it.
CompileError read_compile_error(const std::string& name, const std::string& output);

}  // namespace babyshark
