// The output of a program, of which we count all and keep the start and the end.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/encoding.h"

namespace babyshark {

struct Capture {
  std::size_t kept = 0;  // Of each end, at least.
  std::int64_t total = 0;
  std::string text;

  void add(std::string_view bytes) {
    total += std::ssize(bytes);
    text += bytes;
    if (text.size() <= 4 * kept) return;
    // White space goes first, as any amount of it may surround a right answer.
    const auto both_blank = [](unsigned char a, unsigned char b) {
      return std::isspace(a) != 0 && std::isspace(b) != 0;
    };
    text.erase(
        std::unique(text.begin() + static_cast<std::ptrdiff_t>(kept), text.end(), both_blank),
        text.end());
    if (text.size() > 3 * kept) text = without_middle(text, kept);
  }
};

}  // namespace babyshark
