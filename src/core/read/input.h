// A window on a stream of text. UTF-16 and UTF-32 come out as UTF-8; other bytes pass unchanged.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "babyshark/read.h"

namespace babyshark::reading {

class Input {
 public:
  explicit Input(Reader::Source source) : source_(std::move(source)) {}

  /// The bytes ahead: at least `want`, unless the line or the input ends sooner. It never waits
  /// for more than the current line. Constraint: want <= 32 KiB.
  std::string_view ahead(std::size_t want) {
    if (window_.size() < want) fill(want);
    return window_;
  }

  /// The line that many after the one ahead, without its end, for which it waits. Empty if the
  /// input ends sooner, or it lies past 32 KiB.
  std::string_view line_ahead(int index);

  void skip(std::size_t bytes) {
    window_.remove_prefix(bytes);
    offset_ += static_cast<std::int64_t>(bytes);
  }

  /// The bytes skipped so far.
  std::int64_t offset() const { return offset_; }

 private:
  static constexpr std::size_t capacity = 1 << 16;

  void fill(std::size_t want, std::size_t from = 0);
  std::size_t read(std::span<char> space);
  void detect_encoding();
  bool read_raw(std::size_t want);

  Reader::Source source_;
  std::unique_ptr<char[]> buffer_{new char[capacity]};  // Not zeroed: most of it is never touched.
  std::string_view window_;
  std::int64_t offset_ = 0;
  bool ended_ = false;

  std::string raw_;       // Read, but not decoded yet.
  std::size_t unit_ = 0;  // Bytes in a code unit; 0 until known.
  bool big_endian_ = false;
};

}  // namespace babyshark::reading
