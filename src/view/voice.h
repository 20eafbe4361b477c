// How we speak: in which language, and whether in colour. The words are all in words.txt.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "babyshark/board.h"
#include "core/strings.h"

namespace babyshark {

enum class Tongue { english, korean };

/// The values are the terminal's own codes.
enum class Ink { bold = 1, dim = 2, reverse = 7, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Voice {
  Tongue tongue = Tongue::english;
  bool colour = false;

  /// The phrase under `key`, with {0}, {1}, … filled in. Empty if there is no such key.
  std::string fill(std::string_view key, std::span<const std::string> values) const;

  std::string say(std::string_view key, const auto&... values) const {
    return fill(key, std::vector<std::string>{as_text(values)...});
  }

  /// The phrase under the key GROUP.NAME.
  std::string say_of(std::string_view group, std::string_view name, const auto&... values) const {
    return say(std::string(group) + "." + std::string(name), values...);
  }

  std::string paint(Ink ink, const std::string& text) const {
    return colour ? "\x1B[" + as_text(static_cast<int>(ink)) + "m" + text + "\x1B[0m" : text;
  }
};

}  // namespace babyshark
