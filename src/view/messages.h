// The product's messages in one language. Their text is in messages.txt.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "babyshark/board.h"
#include "core/notebook.h"
#include "core/strings.h"

namespace babyshark {

enum class Locale { english, korean };

struct Messages {
  Locale locale = Locale::english;
  std::span<const NotebookCell> cells;  // Of the program that is spoken of, if it is a notebook.

  Messages about(std::span<const NotebookCell> its_cells) const { return {locale, its_cells}; }

  static bool exists(std::string_view key);

  /// The message under `key`, with {0}, {1}, … filled in. For a key that does not exist, it is
  /// "[missing message: KEY]", which fails any test that sees it.
  std::string fill(std::string_view key, std::span<const std::string> values) const;

  std::string say(std::string_view key, const auto&... values) const {
    return fill(key, std::vector<std::string>{as_text(values)...});
  }

  /// The message under the key GROUP.NAME.
  std::string say_of(std::string_view group, std::string_view name, const auto&... values) const {
    return say(std::string(group) + "." + std::string(name), values...);
  }
};

}  // namespace babyshark
