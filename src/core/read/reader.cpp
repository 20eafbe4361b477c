// Fills boards with the rows that `Finder` points to.
// Tested by tests/core/read_test.cpp and tests/fuzz/read_fuzz.cpp.
#include <algorithm>
#include <cstring>

#include "babyshark/read.h"
#include "core/grid.h"
#include "core/read/canonical.h"
#include "core/read/finder.h"

namespace babyshark {
namespace reading {
namespace {

using Cause = ReadError::Cause;
using Kind = Phrase::Kind;

class BoardFiller {
 public:
  BoardFiller(Phrases& phrases, Layout& layout)
      : phrases_(phrases), layout_(layout), size_(layout.size) {}

  std::optional<Board> fill() {
    if (layout_.flat) {
      take_row(0, size_ * size_);
    } else {
      cells_.reserve(static_cast<std::size_t>(size_) * size_);
      for (int row = 0; row < size_ && !phrases_.error(); ++row) {
        if (!take_canonical_row(row)) take_row(row, size_);
        phrases_.note_progress();
      }
    }
    phrases_.note_progress();
    if (!shark_) phrases_.fail(Cause::no_shark, layout_.place, "");
    // Among 0s, a dot may as well be a fish that was lost.
    if (water_ > 0 && water_ != std::count(cells_.begin(), cells_.end(), 0))
      phrases_.fail(Cause::bad_cell, last_dotted_, ".");
    if (!shark_ || phrases_.error()) return std::nullopt;
    if (may_have_headings()) phrases_.fail(Cause::headings, layout_.place, "");
    // With no 0 in it, the blanks around it may be its water.
    if (has_margin_ && !layout_.has_header && std::count(cells_.begin(), cells_.end(), 0) == 0)
      phrases_.fail(Cause::blank_margin, layout_.place, "");
    if (phrases_.error()) return std::nullopt;
    if (phrases_.doubt) phrases_.doubt->found = size_;
    return Board(size_, *shark_, std::move(cells_));
  }

 private:
  /// Whether it is a table with no N whose first row and first column count up from 0 or 1, after
  /// the corner. `locate_board` sees most of these first, but none in a comment or within margins.
  bool may_have_headings() const {
    const bool is_list = layout_.place.text.find_first_of("[{(") != std::string::npos;
    if (layout_.has_header || is_located_ || layout_.glued || is_list ||
        layout_.last_line == layout_.place.line)
      return false;
    const auto counts_up = [&](std::size_t stride) {
      for (int i = 2; i < size_; ++i) {
        if (cells_[i * stride] != cells_[stride] + i - 1) return false;
      }
      return cells_[stride] <= 1;
    };
    return size_ > 2 && counts_up(1) && counts_up(size_);
  }

  bool take_canonical_row(int row) {
    // Zeroed a page at a time: a call for each short row would cost as much as reading it.
    const int start = row * size_;
    if (std::ssize(cells_) < start + size_)
      cells_.resize(std::min(start + size_ + 4096, size_ * size_));
    if (first_field_ != 0) return false;
    const std::string_view text = phrases_.fresh_line(2 * size_ + 2);
    const auto [length, has_shark] = read_canonical_row(text, size_, &cells_[start]);
    if (length == 0) return false;
    layout_.last_line = phrases_.skip_line(length);
    if (has_shark && !place_sharks(start, size_))
      phrases_.fail(Cause::second_shark, {layout_.last_line, excerpt(text)}, "", shark_line_);
    return true;
  }

  void take_row(int index, int width) {
    Phrase row = phrases_.take(layout_.flat ? 0 : width);
    while (row.kind == Kind::claim && row.place.line == layout_.last_line) row = phrases_.take();
    if (layout_.glued && is_glued(row, row.first_text.size())) {
      row.cells.assign(row.first_text.begin(), row.first_text.end());
      for (std::uint8_t& cell : row.cells) cell -= '0';
    }
    if (row.kind == Kind::end || row.kind == Kind::claim) {
      phrases_.fail(Cause::missing_rows, row.kind == Kind::end ? layout_.place : row.place, "",
                    index, size_);
    }
    if (row.kind != Kind::number) phrases_.check_cells(row);
    // With no N to hold it to, a table with blank cells would pass for a smaller board.
    if (index == 0) {
      first_field_ = row.first_field;
      const bool has_blanks = split_row(row.place.text).value_or(TableRow{}).has(" ");
      has_margin_ = !row.is_located && has_blanks && (first_field_ > 0 || row.after_gap);
    }
    const bool unchecked = !layout_.has_header && !layout_.flat && !layout_.glued;
    if (unchecked && (row.has_hole || (row.first_field != first_field_)))
      phrases_.fail(Cause::empty_cell, row.place, "");
    if (std::ssize(row.cells) != width)
      phrases_.fail(Cause::row_length, row.place, "", std::ssize(row.cells), size_);
    if (phrases_.error()) return;

    if (layout_.flat) {
      cells_ = std::move(row.cells);
    } else {
      std::copy(row.cells.begin(), row.cells.end(), cells_.begin() + std::ptrdiff_t{index} * size_);
    }
    if (row.water > 0) last_dotted_ = row.place;
    water_ += row.water;
    is_located_ = row.is_located;
    layout_.spaced = layout_.spaced || (index > 0 && row.after_gap);
    layout_.last_line = row.place.line;
    if (!place_sharks(index * size_, width))
      phrases_.fail(Cause::second_shark, row.place, "", shark_line_);
  }

  /// Looks for the shark in the cells just read. False if that makes two.
  bool place_sharks(int start, int count) {
    const std::string_view row(reinterpret_cast<const char*>(&cells_[start]), count);
    const std::size_t at = row.find(char{shark_digit});
    if (at == std::string_view::npos) return true;
    if (shark_) return false;
    const auto [shark_row, shark_col] = std::div(start + static_cast<int>(at), size_);
    shark_ = {shark_row, shark_col};
    shark_line_ = layout_.last_line;
    return row.find(char{shark_digit}, at + 1) == std::string_view::npos;
  }

  Phrases& phrases_;
  Layout& layout_;
  int size_;
  std::vector<std::uint8_t> cells_;
  std::optional<Cell> shark_;
  std::int64_t shark_line_ = 0;
  int first_field_ = 0;
  int water_ = 0;  // Cells that were dots or blanks.
  Place last_dotted_;
  bool is_located_ = false;
  bool has_margin_ = false;
};

}  // namespace
}  // namespace reading

struct Reader::Parser {
  Parser(Source source, bool typed) : phrases(std::move(source), typed), finder(phrases, typed) {}

  reading::Phrases phrases;
  reading::Finder finder;
};

Reader::Reader(Source source, bool typed)
    : parser_(std::make_unique<Parser>(std::move(source), typed)) {}

Reader::Reader(std::string_view text)
    : Reader([text](std::span<char> space) mutable {
        const std::size_t count = text.copy(space.data(), space.size());
        text.remove_prefix(count);
        return count;
      }) {}

Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Board> Reader::next() {
  reading::Layout* const layout = parser_->finder.next();
  return layout != nullptr ? reading::BoardFiller(parser_->phrases, *layout).fill() : std::nullopt;
}

std::optional<ReadError> Reader::doubt() {
  return std::exchange(parser_->phrases.doubt, std::nullopt);
}
std::optional<Claim> Reader::claim() { return parser_->finder.claim(); }
std::int64_t Reader::line() const { return parser_->finder.line(); }
const std::optional<ReadError>& Reader::error() const { return parser_->phrases.error(); }

std::variant<Board, ReadError> read_board(std::string_view text) {
  Reader reader(text);
  std::optional<Board> board = reader.next();
  if (reader.next())
    return ReadError{.cause = ReadError::Cause::second_board, .line = reader.line()};
  if (board && !reader.error()) return std::move(*board);
  return reader.error().value_or(ReadError{});
}

}  // namespace babyshark
