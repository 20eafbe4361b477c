#include "core/read/finder.h"

#include <algorithm>

#include "core/grid.h"
#include "core/read/canonical.h"

namespace babyshark::reading {

using Cause = ReadError::Cause;
using Kind = Phrase::Kind;

Layout* Finder::next() {
  seek();
  if (phrases_.error() || !start_) return nullptr;
  last_ = *std::exchange(start_, std::nullopt);
  claim_ = std::exchange(early_claim_, std::nullopt);
  claim_is_heading_ = false;
  ++boards_;
  return &last_;
}

std::optional<Claim> Finder::claim() {
  seek();
  return claim_;
}

/// Whether the row ahead could be the first of several, and so not a whole board on one line.
bool Finder::opens_a_square(int size_tokens) {
  const auto sharks = [](const Phrase& row, int from) {
    return std::count(row.cells.begin() + from, row.cells.end(), shark_digit);
  };
  const std::size_t width = phrases_.peek().cells.size();
  if (width > max_board_size) return false;
  const auto own = sharks(phrases_.peek(), size_tokens);
  if (typed_) return own == 0;
  return phrases_.peek(1).kind == Kind::row && phrases_.peek(1).cells.size() == width &&
         own + sharks(phrases_.peek(1), 0) < 2;
}

/// Reads "3 3" above rows of 3 as one N.
void Finder::fold_height_and_width() {
  Phrase& pair = phrases_.peek();
  if (pair.kind != Kind::row || pair.cells.size() != 2 || pair.first != pair.last ||
      pair.first <= 2)
    return;
  const Phrase& below = phrases_.peek(1);
  if (below.kind == Kind::row && std::ssize(below.cells) == pair.first) pair.kind = Kind::number;
}

void Finder::begin(std::int64_t size, const Phrase& from, Layout layout) {
  if (size < min_board_size || size > max_board_size)
    return phrases_.fail(Cause::bad_size, from.place, from.first_text, 0, max_board_size);
  layout.size = static_cast<int>(size);
  layout.place = from.place;
  start_ = layout;
}

void Finder::note_claim(const Phrase& phrase) {
  if (!claim_ || claim_is_heading_ || phrase.firm) {
    claim_ = Claim{phrase.first, phrase.place.line};
    claim_is_heading_ = phrase.heading;
  }
}

/// Explains a lone number that is not an N.
void Finder::settle(const MaybePhrase& number) {
  if (!number || number->ordinal) return;
  if (announced_ && announced_->first == 1 && boards_ > 0 && number->first == boards_ + 1) {
    numbered_ = number->first;
  } else if (boards_ == 0 && !announced_) {
    announced_ = number;
  } else if (boards_ > 0 && (!claim_ || claim_is_heading_)) {
    note_claim(*number);
  } else {
    phrases_.fail(Cause::stray_number, number->place, number->first_text);
  }
}

bool Finder::take_canonical_header() {
  const std::string_view text = last_.glued ? "" : phrases_.fresh_line(8);
  const CanonicalHeader header = read_canonical_header(text, scratch_);
  if (header.size == 0) return false;
  start_ = {header.size, {phrases_.skip_line(header.length), excerpt(text)}, true};
  return true;
}

void Finder::refuse_extra_row() {
  const Phrase& phrase = phrases_.peek();
  const bool fits = last_.glued
                        ? is_glued(phrase, last_.size)
                        : phrase.kind == Kind::row && std::ssize(phrase.cells) == last_.size;
  const bool one_line = last_.last_line == last_.place.line && phrase.place.line != last_.last_line;
  const bool apart = phrase.after_gap && !(last_.spaced && last_.has_header);
  if (fits && !one_line && !apart) phrases_.fail(Cause::extra_row, phrase.place, "", 0, last_.size);
}

/// Reads up to the first row of the next board, and sets `start_` if there is one.
void Finder::seek() {
  if (phrases_.error() || start_ || ended_ || take_canonical_header()) return;
  if (boards_ > 0) refuse_extra_row();
  MaybePhrase number;
  MaybePhrase title;  // Since the number: it may be a damaged first row.
  while (!phrases_.error() && !start_ && !ended_) {
    if (!number || number->first != 2) fold_height_and_width();
    if (phrases_.peek().kind == Kind::row) return begin_at_row(number, title);
    if (phrases_.peek().kind == Kind::number && begin_glued(number)) return;
    Phrase phrase = phrases_.take();
    if (phrase.kind == Kind::error) return;
    if (phrase.kind == Kind::title) {
      // Two lines of N tokens after an N are a board, however damaged.
      if (number && title && std::ssize(title->cells) == number->first &&
          phrase.cells.size() == title->cells.size())
        phrases_.check_cells(*title);
      title = std::move(phrase);
      continue;
    }
    if (phrase.kind == Kind::claim && number && number->place.line == phrase.place.line) {
      early_claim_ = {phrase.first, phrase.place.line};
      continue;
    }
    if (phrase.kind == Kind::end) return finish(number, phrase.place);
    settle(std::exchange(number, std::nullopt));
    title.reset();
    if (phrase.kind == Kind::claim && boards_ > 0) note_claim(phrase);
    if (phrase.kind == Kind::number) number = std::move(phrase);
  }
}

bool Finder::begin_glued(const MaybePhrase& number) {
  const std::size_t width = phrases_.peek().first_text.size();
  if (width < 2 || !is_glued(phrases_.peek(), width)) return false;
  if (number && number->first == std::int64_t(width) && is_glued(phrases_.peek(1), width)) {
    begin(number->first, *number, {.has_header = true, .glued = true});
    return true;
  }
  if (phrases_.peek().slashed) {
    // It is an N if the next row is that long, unless it is so long itself, as 003 is.
    const auto size = static_cast<std::size_t>(phrases_.peek().first);
    if (phrases_.peek(1).kind != Kind::number ||
        (size != width && is_glued(phrases_.peek(1), size)))
      return false;
  } else if (width == 2 || !is_glued(phrases_.peek(1), width) ||
             !is_glued(phrases_.peek(2), width)) {
    return false;
  }
  settle(number);
  begin(std::int64_t(width), phrases_.peek(), {.glued = true});
  return true;
}

void Finder::begin_at_row(const MaybePhrase& number, const MaybePhrase& title) {
  const std::int64_t width = std::ssize(phrases_.peek().cells);
  if (number && number->first == width) {
    const auto is_cell = [](std::uint8_t cell) { return cell != Phrase::not_a_cell; };
    if (title && std::ssize(title->cells) == width &&
        std::any_of(title->cells.begin(), title->cells.end(), is_cell))
      phrases_.check_cells(*title);
    return begin(width, *number, {.has_header = true});
  }
  if (number && area_of(number->first) == width && !opens_a_square(0)) {
    return begin(number->first, *number, {.has_header = true, .flat = true});
  }
  // A whole board on one line: N, its cells, and maybe an answer too big to be a cell.
  const bool answered = phrases_.peek().last > shark_digit;
  const std::int64_t area = width - (answered ? 2 : 1);
  if (area_of(phrases_.peek().first) == area && !opens_a_square(1)) {
    settle(number);
    Phrase& row = phrases_.peek();
    begin(row.first, row, {.flat = true});
    if (answered) early_claim_ = {row.last, row.place.line};
    row.cells.resize(1 + area);
    row.cells.erase(row.cells.begin());
    row.first_text = row.flaw;
    return;
  }
  if (number && !number->ordinal && (boards_ == 0 || last_.has_header)) {
    return begin(number->first, *number, {.has_header = true});
  }
  settle(number);
  begin(width, phrases_.peek(), {});
}

void Finder::finish(const MaybePhrase& number, const Place& place) {
  ended_ = true;
  if (const MaybePhrase& size = announced_ ? announced_ : number; size && boards_ == 0) {
    return begin(size->first, *size, {.has_header = true});  // So that its missing rows are named.
  }
  settle(number);
  if (boards_ == 0) {
    phrases_.fail(Cause::no_board, {std::max<std::int64_t>(place.line, 1), ""}, "");
  } else if (announced_ && !announced_->decorated && announced_->first != boards_ &&
             numbered_ != boards_) {
    phrases_.fail(Cause::board_count, announced_->place, "", boards_, announced_->first);
  }
}

}  // namespace babyshark::reading
