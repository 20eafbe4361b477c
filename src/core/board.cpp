#include "babyshark/board.h"

#include "core/grid.h"

namespace babyshark {

std::string to_text(const Board& board) {
  std::string text = std::to_string(board.size()) + '\n';
  text.reserve(text.size() + 2 * board.cells().size());
  for (const Cell cell : cells_of(board)) {
    text += digit_at(board, cell);
    text += cell.col + 1 < board.size() ? ' ' : '\n';
  }
  return text;
}

}  // namespace babyshark
