// The fast solver. Only the first meals need a search: once the shark outgrows every fish, the
// rest is a walk from each fish to the nearest one. Tested by tests/core/agreement.cpp.
#include "babyshark/solve.h"

#include "core/fast/kernels.h"
#include "core/fast/large_board.h"
#include "core/fast/paths.h"
#include "core/fast/small_board.h"

namespace babyshark {
namespace fast {
namespace {

/// `admit(size)` prepares for a shark one size bigger, and is false once every fish is food.
/// `eat_nearest()` is false when no food can be reached.
template <class Solver>
std::int64_t hunt_in(const Board& board) {
  Solver solver(board);
  for (int size = 2; solver.admit(size); ++size) {
    for (int meal = 0; meal < size; ++meal) {
      if (!solver.eat_nearest()) return solver.time();
    }
  }
  return solver.eat_the_rest();
}

template <class Kernel>
std::int64_t hunt(const Board& board) {
  return board.size() <= max_small_size ? hunt_in<SmallBoard<Kernel>>(board)
                                        : hunt_in<LargeBoard<Kernel>>(board);
}

#ifdef BABYSHARK_AVX2
// `flatten` compiles everything below this call for the newer instructions, and only this copy.
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] std::int64_t hunt_avx2(
    const Board& board) {
  return hunt<Avx2>(board);
}
#endif

}  // namespace

std::span<const Path> paths() {
#ifdef BABYSHARK_AVX2
  static constexpr std::array<Path, 2> all = {{{"portable", hunt<Portable>}, {"avx2", hunt_avx2}}};
  // Every processor with BMI2 also has BMI, LZCNT and POPCNT.
  return std::span(all).first(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? 2
                                                                                               : 1);
#else
  static constexpr std::array<Path, 1> all = {{{"portable", hunt<Portable>}}};
  return all;
#endif
}

}  // namespace fast

std::int64_t solve(const Board& board) { return fast::paths().back().solve(board); }

}  // namespace babyshark
