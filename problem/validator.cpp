// Input validator: exits with 42 if standard input is a valid test, and with 43 if it is not.
// It stands alone, as the judge that takes the package compiles it.
#include <algorithm>
#include <iostream>
#include <string>

namespace {

int refuse(int line, const char* cause) {
  std::cerr << "line " << line << ": " << cause << '\n';
  return 43;
}

/// False unless the line ends with LF.
bool read_line(std::string& line) {
  return !std::getline(std::cin, line).fail() && !std::cin.eof();
}

}  // namespace

int main() {
  std::string line;
  if (!read_line(line)) return refuse(1, "the line is missing or has no line end");
  int n = 20;
  while (n >= 2 && line != std::to_string(n)) --n;
  if (n < 2) return refuse(1, "N must be from 2 to 20");

  long sharks = 0;
  for (int number = 2; number <= n + 1; ++number) {
    if (!read_line(line)) return refuse(number, "the line is missing or has no line end");
    if (static_cast<int>(line.size()) != 2 * n - 1)
      return refuse(number, "a row must have N cells");
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string allowed = i % 2 == 0 ? "01234569" : " ";
      if (allowed.find(line[i]) == std::string::npos)
        return refuse(number, "cells must be 0 to 6 or 9, with single spaces");
    }
    sharks += std::count(line.begin(), line.end(), '9');
  }
  if (sharks != 1) return refuse(1, "the board must have exactly one shark");
  return std::cin.peek() == std::char_traits<char>::eof() ? 42
                                                          : refuse(n + 2, "text after the board");
}
