#include "core/read/lexer.h"

#include <algorithm>
#include <array>

namespace babyshark::reading {
namespace {

using Kind = Token::Kind;

constexpr std::size_t excerpt_bytes = 120;
constexpr std::size_t max_token_bytes = max_board_size + 1;  // A row may be one token, as in 0901.

bool is_one_of(char c, std::string_view set) {
  return std::find(set.begin(), set.end(), c) != set.end();
}
bool is_separator(char c) { return is_one_of(c, " \t,;|\"'`*\f\v\x1A"); }
bool is_mark(char c) {
  return is_one_of(c, "[]{}()#/:=<>\\") || static_cast<unsigned char>(c) < ' ';
}
bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || (c & 0x80) != 0; }

/// What word processors, web pages and Korean keyboards put in place of ASCII. 0 if none.
char ascii_twin(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFEE0);  // Full width.
  if (code == 0x2028 || code == 0x2029) return '\n';
  if (code >= 0x2010 && code <= 0x2015) return '-';
  if (code == 0x2212) return '-';
  if (code == 0x2190) return '#';
  if (code == 0x2192 || code == 0x21D2) return '=';
  const bool blank = (code >= 0x2000 && code <= 0x200F) || code == 0x202F || code == 0x2060 ||
                     code == 0x3000 || code == 0xFEFF;
  const bool frame = (code >= 0x2018 && code <= 0x2022) || (code >= 0x2500 && code <= 0x257F);
  return blank || frame ? ' ' : '\0';
}

/// The whole number that `text` spells: digits, then maybe a fraction and an exponent.
std::optional<std::int64_t> whole_number(std::string_view text) {
  const auto take_digits = [&] {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
  };
  const auto take = [&](std::string_view set) {
    const bool there = !text.empty() && is_one_of(text[0], set);
    text.remove_prefix(there ? 1 : 0);
    return there;
  };
  const auto append = [](std::int64_t value, char digit) {
    return value >= Token::huge / 10 ? Token::huge : value * 10 + (digit - '0');
  };

  std::int64_t value = 0;
  const std::string_view whole = take_digits();
  for (const char digit : whole) value = append(value, digit);
  std::string_view fraction = take(".") ? take_digits() : "";
  if (take("eE")) {
    take("+");
    const std::string_view exponent = take_digits();
    if (exponent.empty() || exponent.size() > 3) return std::nullopt;
    std::int64_t shifts = 0;
    for (const char digit : exponent) shifts = append(shifts, digit);
    for (; shifts > 0; --shifts) {
      value = append(value, fraction.empty() ? '0' : fraction[0]);
      fraction.remove_prefix(fraction.empty() ? 0 : 1);
    }
  }
  const bool exact = fraction.find_first_not_of('0') == std::string_view::npos;
  return !whole.empty() && text.empty() && exact ? std::optional(value) : std::nullopt;
}

}  // namespace

std::string excerpt(std::string_view text) {
  text = text.substr(0, excerpt_bytes + 1);
  text = text.substr(0, text.find_first_of("\r\n"));
  if (text.size() <= excerpt_bytes) return std::string(text);
  std::size_t length = excerpt_bytes;
  while (length > excerpt_bytes - 3 && (text[length] & 0xC0) == 0x80)
    --length;  // Whole characters.
  return std::string(text.substr(0, length)) + "...";
}

Lexer::Glyph Lexer::peek() {
  const std::string_view text = input_.ahead(4);
  if (text.empty()) return {'\0', 0};
  const auto byte = [&](std::size_t i) -> char32_t { return i < text.size() ? text[i] & 0xFF : 0; };
  const auto follows = [&](std::size_t i) { return (byte(i) & 0xC0) == 0x80; };
  if (byte(0) < 0x80) return {text[0], 1};
  // Hard spaces in UTF-8 and CP949, CP949's arrow, and Latin-1's hard space.
  if (text.starts_with("\xC2\xA0") || text.starts_with("\xA1\xA1")) return {' ', 2};
  if (text.starts_with("\xA1\xE6")) return {'=', 2};
  if (byte(0) == 0xA0) return {' ', 1};
  if ((byte(0) & 0xF0) == 0xE0 && follows(1) && follows(2)) {
    const char twin = ascii_twin((byte(0) & 15) << 12 | (byte(1) & 63) << 6 | (byte(2) & 63));
    return {twin != 0 ? twin : text[0], 3};
  }
  return {text[0], byte(1) >= 0x80 ? 2 : 1};
}

std::string_view Lexer::fresh_line(std::size_t want) {
  if (!line_ended_) return {};
  if (std::exchange(after_cr_, false) && input_.ahead(1).starts_with('\n')) input_.skip(1);
  return input_.ahead(want);
}

std::int64_t Lexer::skip_line(std::size_t bytes) {
  input_.skip(bytes);
  return ++place_.line;
}

const Place& Lexer::take_line() {
  start_line();
  input_.skip(line_ahead(0).size());
  if (peek().bytes > 0) read_mark(peek());
  return place_;
}

void Lexer::start_line() {
  const std::string_view line = fresh_line(excerpt_bytes + 1);
  if (line.empty()) return;
  place_.text = excerpt(line);
  ++place_.line;
  line_ended_ = false;
}

const Token& Lexer::next(std::int64_t limit) {
  if (line_ended_) start_line();
  token_.text.clear();
  Glyph glyph = peek();
  for (token_.fields = 0; is_separator(glyph.ascii) && input_.offset() <= limit; glyph = peek()) {
    token_.fields += is_one_of(glyph.ascii, ",;\t") ? 1 : 0;
    input_.skip(glyph.bytes);
  }

  if (input_.offset() > limit) {
    token_.kind = Kind::too_far;
  } else if (glyph.bytes == 0) {
    token_.kind = Kind::end;
  } else if (is_mark(glyph.ascii) || (glyph.ascii == '-' && input_.ahead(2).starts_with("->"))) {
    token_.kind = read_mark(glyph);
  } else {
    token_.kind = read_word(limit);
  }
  return token_;
}

Kind Lexer::read_mark(Glyph glyph) {
  static constexpr std::pair<std::string_view, Kind> long_marks[] = {
      {"->", Kind::arrow},      {"=>", Kind::arrow},     {"<-", Kind::comment},
      {"//", Kind::comment},    {"/*", Kind::comment},   {"\\n", Kind::row_end},
      {"\\r", Kind::row_end},   {"<br>", Kind::row_end}, {"<br/>", Kind::row_end},
      {"<br />", Kind::row_end}};
  const std::string_view text = input_.ahead(6);
  for (const auto& [mark, kind] : long_marks) {
    if (!text.starts_with(mark)) continue;
    token_.text = mark;
    input_.skip(mark.size());
    return kind;
  }

  const char mark = glyph.ascii;
  token_.text = mark;
  input_.skip(glyph.bytes);
  if (mark == '\n' || mark == '\r') {
    line_ended_ = true;
    after_cr_ = mark == '\r';
    return Kind::line_end;
  }
  if (is_one_of(mark, "[{(")) return Kind::open;
  if (is_one_of(mark, "]})")) return Kind::close;
  if (is_one_of(mark, "<>\\")) return Kind::filler;
  if (mark == '=' && glyph.bytes > 1) return Kind::arrow;
  if (is_one_of(mark, ":=")) return Kind::colon;
  if (mark == '/') return Kind::row_end;
  if (mark != '#') return Kind::binary;
  if (is_digit(peek().ascii)) token_.text = "#1";  // Tells a numbered title from a comment.
  return Kind::comment;
}

Kind Lexer::read_word(std::int64_t limit) {
  std::string& text = token_.text;
  bool numeric = true;
  for (Glyph glyph = peek(); input_.offset() <= limit; glyph = peek()) {
    const char c = glyph.ascii;
    const std::string_view ahead = input_.ahead(4);
    if (c == '/') {
      // Inside a word, as in n/a, and after a year, a slash ends no row.
      const bool year = text.size() == 4 && text.starts_with("20") &&
                        !(ahead.size() > 3 && is_digit(ahead[2]) && is_digit(ahead[3]));
      if (numeric && !year) break;
    } else if (is_separator(c) || is_mark(c) || (ahead.starts_with("->") && !text.empty())) {
      break;
    }
    numeric = numeric && is_digit(c);
    if (text.size() < max_token_bytes)
      text += (c & 0x80) != 0 ? ahead.substr(0, glyph.bytes) : std::string_view(&c, 1);
    input_.skip(glyph.bytes);
  }
  if (input_.offset() > limit) return Kind::too_far;
  if (const auto value = whole_number(text)) {
    token_.value = *value;
    return Kind::number;
  }
  const bool filler =
      std::none_of(text.begin(), text.end(), [](char c) { return is_digit(c) || is_letter(c); });
  return filler ? Kind::filler : Kind::word;
}

void Lexer::take_digits(std::vector<std::uint8_t>& cells, std::size_t most) {
  const std::string_view text = input_.ahead(1);
  const auto separates = [&](std::size_t i) { return text[i] == ' ' || text[i] == ','; };
  std::size_t at = 0;
  for (; at + 2 < text.size() && cells.size() < most; at += 2) {
    if (!separates(at) || !is_digit(text[at + 1]) || !separates(at + 2)) break;
    cells.push_back(text[at + 1] - '0');
  }
  input_.skip(at);
}

}  // namespace babyshark::reading
