// Finds where each board starts and how it is written, and the answers claimed between boards.
// The hard part is a lone number: an N if a fitting row follows it, or else an answer.
#pragma once

#include "core/read/phrases.h"

namespace babyshark::reading {

/// How a board is written.
struct Layout {
  int size = 0;
  Place place;
  bool has_header = false;
  bool glued = false;   // Rows are single tokens, as in 0901.
  bool flat = false;    // All cells are in one phrase.
  bool spaced = false;  // Blank lines stand between the rows.
  std::int64_t last_line = 0;
};

class Finder {
 public:
  Finder(Phrases& phrases, bool typed) : phrases_(phrases), typed_(typed) {}

  /// Stops before the first row of the next board. The caller reads the rows, and completes the
  /// layout. Null at the end or after an error.
  Layout* next();

  std::optional<Claim> claim();
  std::int64_t line() const { return last_.place.line; }

 private:
  using MaybePhrase = std::optional<Phrase>;

  void seek();
  bool take_canonical_header();
  void refuse_extra_row();
  void fold_height_and_width();
  bool opens_a_square(int size_tokens);
  bool begin_glued(const MaybePhrase& number);
  void begin_at_row(const MaybePhrase& number, const MaybePhrase& title);
  void begin(std::int64_t size, const Phrase& from, Layout layout);
  void finish(const MaybePhrase& number, const Place& place);
  void settle(const MaybePhrase& number);
  void note_claim(const Phrase& phrase);

  Phrases& phrases_;
  bool typed_;
  bool ended_ = false;
  std::optional<Layout> start_;  // Of the board that seek() found.
  Layout last_;
  std::int64_t boards_ = 0;
  MaybePhrase announced_;      // A number before the first board counts the boards,
  std::int64_t numbered_ = 0;  // or starts numbering them. This is how far that got.
  std::optional<Claim> claim_;
  std::optional<Claim> early_claim_;  // On the line of the next board's N.
  bool claim_is_heading_ = false;
  std::vector<std::uint8_t> scratch_;
};

}  // namespace babyshark::reading
