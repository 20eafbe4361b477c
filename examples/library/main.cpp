// Uses the library: reads a board, prints each meal, and then the answer.
#include <babyshark/hunt.h>
#include <babyshark/read.h>
#include <babyshark/solve.h>

#include <iostream>
#include <iterator>

int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  const auto result = babyshark::read_board(text);
  if (const auto* error = std::get_if<babyshark::ReadError>(&result)) {
    std::cerr << "bad input on line " << error->line << '\n';
    return 2;
  }
  const auto& board = std::get<babyshark::Board>(result);
  babyshark::Hunt hunt(board);
  while (const auto meal = hunt.next()) {
    std::cout << meal->cell.row << ' ' << meal->cell.col << " at " << meal->time << '\n';
  }
  std::cout << babyshark::solve(board) << '\n';
}
