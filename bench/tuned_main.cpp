// The tuned baseline as a whole program, with the hand-written reader that fast solutions have.
#include <unistd.h>

#include <cstdio>

#include "baselines.h"

namespace {

char buffer[1 << 16];
const char* at = buffer;
const char* end = buffer;

inline int next_byte() {
  if (at == end) {
    at = buffer;
    end = buffer + std::max<ssize_t>(read(STDIN_FILENO, buffer, sizeof buffer), 0);
    if (at == end) return EOF;
  }
  return *at++;
}

/// 0 at the end of the input.
inline int next_number() {
  int c = next_byte();
  while (c != EOF && c < '0') c = next_byte();
  int number = 0;
  for (; c >= '0'; c = next_byte()) number = number * 10 + c - '0';
  return number;
}

}  // namespace

int main() {
  baseline::Tuned tuned;
  std::vector<std::uint8_t> cells;
  while (const int n = next_number()) {
    cells.resize(n * n);
    int shark = 0;
    for (int i = 0; i < n * n; ++i) {
      cells[i] = next_number();
      if (cells[i] == 9) shark = i;
    }
    cells[shark] = 0;
    std::printf("%lld\n",
                static_cast<long long>(tuned.solve(n, cells.data(), shark / n, shark % n)));
  }
}
