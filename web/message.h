// How the page and a WebAssembly module talk: text in fields separated by NUL, through one buffer.
// message.js is the other side. A module includes this once, and defines answer().
#pragma once

#include <charconv>

#include "core/strings.h"

namespace babyshark {

using Fields = std::vector<std::string>;

std::string answer(const std::string& request);

inline int number(const std::string& text) {
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// Holds a request, and then its answer.
inline std::string& message() {
  static std::string text;
  return text;
}

extern "C" {

/// Makes the message `size` bytes long, and says where it is.
[[gnu::used]] inline char* message_of_size(std::size_t size) {
  message().resize(size);
  return message().data();
}

/// Replaces the message by its answer, and returns the length of that.
[[gnu::used]] inline std::size_t respond() {
  return (message() = answer(std::string(message()))).size();
}
}

}  // namespace babyshark
