// libFuzzer target: scripts/fuzz runs it. Beyond not crashing, the reader must read the same
// whether its fast path sees whole lines or nothing, and what it reads must be a real board.
#include <cstdlib>

#include "babyshark/hunt.h"
#include "babyshark/solve.h"
#include "core/read/strict.h"
#include "transcript.h"

using namespace babyshark;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (transcript(text) != transcript(text, 1)) std::abort();

  Reader reader(text);
  while (const std::optional<Board> board = reader.next()) {
    if (biggest_fish(*board) > max_fish || transcript(to_text(*board)) != to_slashed(*board))
      std::abort();
    if (transcript(to_slashed(*board)) != to_slashed(*board)) std::abort();
    Hunt hunt(*board);
    while (hunt.next()) {
    }
    if (hunt.time() != solve(*board)) std::abort();
  }

  std::string_view rest = text;
  const auto strict = read_strict([&](std::span<char> space) {
    const std::size_t count = rest.copy(space.data(), space.size());
    rest.remove_prefix(count);
    return count;
  });
  if (const Board* board = std::get_if<Board>(&strict); board != nullptr && to_text(*board) != text)
    std::abort();
  return 0;
}
