#include "core/read/input.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace babyshark::reading {
namespace {

using namespace std::string_view_literals;

char* put_utf8(char* out, char32_t code) {
  if (code >= 0xD800 && code < 0xE000) code = 0xFFFD;  // Half a pair: only ever part of a title.
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead = {0, 0xC0, 0xE0, 0xF0};
  *out++ = static_cast<char>(lead[tail] | code >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) *out++ = static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
  return out;
}

}  // namespace

std::string_view Input::line_ahead(int index) {
  for (std::size_t start = 0;; --index) {
    fill(capacity / 2, start);
    const std::size_t end = std::min(window_.find_first_of("\r\n", start), window_.size());
    if (index == 0) return window_.substr(start, end - start);
    if (end == window_.size()) return {};
    start = end + (window_.substr(end).starts_with("\r\n") ? 2 : 1);
  }
}

void Input::fill(std::size_t want, std::size_t from) {
  std::size_t searched = from;
  while (!ended_ && window_.size() < want &&
         window_.find('\n', searched) == std::string_view::npos) {
    searched = window_.size();
    if (searched > 0) std::memmove(buffer_.get(), window_.data(), searched);
    const std::size_t count = read({buffer_.get() + searched, capacity - searched});
    window_ = {buffer_.get(), searched + count};
    ended_ = count == 0;
  }
}

bool Input::read_raw(std::size_t want) {
  std::array<char, 4096> chunk;
  while (raw_.size() < want) {
    const std::size_t count = source_ ? source_(chunk) : 0;
    if (count == 0) {
      source_ = nullptr;  // A terminal would go on reading after Ctrl-D.
      return false;
    }
    raw_.append(chunk.data(), count);
  }
  return true;
}

/// By the byte-order mark, or by the zero bytes of two ASCII characters.
void Input::detect_encoding() {
  unit_ = 1;
  if (!read_raw(4)) return;
  const auto zero = [&](int i) { return raw_[i] == 0; };
  if (raw_.starts_with("\xFF\xFE\0\0"sv) || raw_.starts_with("\0\0\xFE\xFF"sv)) {
    unit_ = 4;
  } else if (raw_.starts_with("\xFF\xFE") || raw_.starts_with("\xFE\xFF") ||
             (zero(0) == zero(2) && zero(1) == zero(3) && zero(0) != zero(1))) {
    unit_ = 2;
  }
  big_endian_ = zero(0) || raw_[0] == '\xFE';
}

std::size_t Input::read(std::span<char> space) {
  if (unit_ == 0) detect_encoding();
  if (unit_ == 1) {
    if (raw_.empty()) return source_ ? source_(space) : 0;
    const std::size_t count = raw_.copy(space.data(), space.size());
    raw_.erase(0, count);
    return count;
  }
  if (!read_raw(unit_)) {
    if (raw_.empty()) return 0;
    raw_.assign(unit_, '\0');  // A unit cut short reads as binary data.
  }
  char* out = space.data();
  std::size_t at = 0;
  for (; at + unit_ <= raw_.size(); at += unit_) {
    char32_t code = 0;
    for (std::size_t i = 0; i < unit_; ++i) {
      code = code << 8 | static_cast<unsigned char>(raw_[at + (big_endian_ ? i : unit_ - 1 - i)]);
    }
    out = put_utf8(out, code);
  }
  raw_.erase(0, at);
  return out - space.data();
}

}  // namespace babyshark::reading
