#pragma once

#include "babyshark/read.h"
#include "core/grid.h"

namespace babyshark {

/// All that a reader makes of `text`, when it comes `chunk` bytes at a time.
/// "19/00=1 !4@7" is a board, its claimed answer, and then cause 4 on line 7.
inline std::string transcript(std::string_view text, std::size_t chunk = SIZE_MAX) {
  Reader reader([&](std::span<char> space) {
    const std::size_t count = text.copy(space.data(), std::min(chunk, space.size()));
    text.remove_prefix(count);
    return count;
  });
  std::string told;
  while (const std::optional<Board> board = reader.next()) {
    const std::optional<Claim> claim = reader.claim();
    told += to_slashed(*board) + (claim ? "=" + std::to_string(claim->seconds) : "") + " ";
  }
  if (const auto& error = reader.error())
    told += "!" + std::to_string(static_cast<int>(error->cause)) + "@" +
            std::to_string(error->line) + " ";
  return told.substr(0, told.size() - 1);
}

}  // namespace babyshark
