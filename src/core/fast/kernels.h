// The few operations that each processor does its own way.
// Vectors go by reference: by value, their calling convention depends on the instruction set.
#pragma once

// The toolchain that builds for macOS cannot ask the processor what it has.
#if defined(__x86_64__) && !defined(__APPLE__)
#define BABYSHARK_AVX2
#include <immintrin.h>
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace babyshark::fast {

static_assert(std::endian::native == std::endian::little, "bytes are packed as little-endian");

template <class Vector>
inline constexpr int lanes_of = sizeof(Vector) / sizeof(Vector{}[0]);

/// Lane i of `out` is lane `from[i]` of `a` and `b` laid end to end.
template <int... from, class Vector>
void shuffle(Vector& out, const Vector& a, const Vector& b) {
#if defined(__clang__)
  out = __builtin_shufflevector(a, b, from...);
#else
  out = __builtin_shuffle(a, b, Vector{from...});
#endif
}

template <class Vector>
void keep_least(Vector& least, const Vector& other) {
  const Vector a = least;  // GCC sees a minimum only between plain values.
  const Vector b = other;
  least = a < b ? a : b;
}

/// Puts the least lane in every lane.
template <class Vector, int step = 1>
void spread_least(Vector& keys) {
  if constexpr (step < lanes_of<Vector>) {
    [&]<std::size_t... lane>(std::index_sequence<lane...>) {
      Vector swapped;
      shuffle<(lane ^ step)...>(swapped, keys, keys);
      keep_least(keys, swapped);
    }
    (std::make_index_sequence<lanes_of<Vector>>());
    spread_least<Vector, 2 * step>(keys);
  }
}

struct Portable {
  using Words [[gnu::vector_size(16)]] = std::int32_t;
  using Shorts [[gnu::vector_size(16)]] = std::uint16_t;

  /// Bit `digit` of each of 32 cells.
  static std::uint32_t slice(const std::uint8_t* cells, int digit) {
    constexpr std::uint64_t low_bits = 0x0101010101010101;
    constexpr std::uint64_t gather = 0x0102040810204080;  // Sends the low bits to the top byte.
    std::uint32_t bits = 0;
    for (int i = 0; i < 32; i += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, cells + i, 8);
      bits |= (bytes >> digit & low_bits) * gather >> 56 << i;
    }
    return bits;
  }

  static bool any(const Words& words) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(words);
    return (halves[0] | halves[1]) != 0;
  }

  static void spread_least(Shorts& keys) { fast::spread_least(keys); }
};

#ifdef BABYSHARK_AVX2
struct Avx2 {
  using Words [[gnu::vector_size(32)]] = std::int32_t;
  using Shorts [[gnu::vector_size(32)]] = std::uint16_t;

  [[gnu::target("avx2")]] static std::uint32_t slice(const std::uint8_t* cells, int digit) {
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
    return _mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7 - digit));
  }

  [[gnu::target("avx2")]] static bool any(const Words& words) {
    return _mm256_testz_si256(__m256i(words), __m256i(words)) == 0;
  }

  [[gnu::target("avx2")]] static void spread_least(Shorts& keys) {
    const __m128i half = _mm_min_epu16(_mm256_castsi256_si128(__m256i(keys)),
                                       _mm256_extracti128_si256(__m256i(keys), 1));
    keys = Shorts(_mm256_broadcastw_epi16(_mm_minpos_epu16(half)));
  }
};
#endif

/// Adds to `set` the cells that hold `fish`, given the four binary digits of each cell.
template <class Bits>
void add_fish(Bits& set, const Bits (&digits)[4], int fish) {
  Bits differs = {};
  for (int digit = 0; digit < 4; ++digit) differs |= digits[digit] ^ -(fish >> digit & 1);
  set |= ~differs;
}

}  // namespace babyshark::fast
