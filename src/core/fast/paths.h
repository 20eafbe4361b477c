// The builds of the fast solver, so that tests and benchmarks can run each one.
#pragma once

#include <cstdint>
#include <span>

#include "babyshark/board.h"

namespace babyshark::fast {

struct Path {
  const char* name;
  std::int64_t (*solve)(const Board&);
};

/// Those that this processor can run, slowest first.
std::span<const Path> paths();

}  // namespace babyshark::fast
