#pragma once

#include <string>

namespace babyshark {

/// As in "SIGSEGV", or else the number. Apart from os/system.h, which the page cannot compile.
std::string signal_name(int signal);

}  // namespace babyshark
