// Splits the lines of trace/events.h into their fields. Any bytes are safe: a line that is not
// well-formed is left out. Fuzzed by tests/fuzz/trace_fuzz.cpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "trace/events.h"

namespace babyshark {

inline constexpr int most_sites = 100'000;

/// A VALUE as it is written.
struct RawValue {
  enum class Type { missing, other, none, number, text, object, record };
  struct Number {
    int value = 0;
    std::uint64_t address = 0;  // 0 if it has none.
  };

  Type type = Type::missing;
  Number number;
  std::uint64_t object = 0;
  std::string_view text;
  std::vector<Number> record;
};

struct SiteLine {
  int id;
  Site site;
};

struct EventLine {
  int site;
  bool starts_call;
  RawValue value;
};

struct ObjectLine {
  std::uint64_t id;
  std::string_view type;
  std::vector<RawValue> items;
};

struct SnapshotLine {
  std::string_view function, name, held;
};

struct SkipLine {};
struct CapLine {};

struct FailureLine {
  std::string_view what;
};

using TraceLine =
    std::variant<SiteLine, EventLine, ObjectLine, SnapshotLine, SkipLine, CapLine, FailureLine>;

/// The value of a constant, from its NAME.
RawValue parse_constant(std::string_view name);

/// The result points into `line`. Cost: O(its length), which may be 4 kB, or 32 kB for a snapshot.
std::optional<TraceLine> parse_line(std::string_view line);

}  // namespace babyshark
