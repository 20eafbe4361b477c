#include "core/read/phrases.h"

#include <algorithm>

#include "core/strings.h"

namespace babyshark::reading {
namespace {

constexpr std::int64_t max_text_between_rows = 16 << 20;
constexpr std::int64_t max_bytes_a_cell = 32;

/// What the words before a number say of it. A later one in this list outweighs an earlier one.
enum class Label { none, other, size, output, answer, wrong };

bool names_answer(Label label) { return label == Label::output || label == Label::answer; }

Label label_of(std::string_view word) {
  static constexpr std::pair<std::string_view, Label> labels[] = {
      {"n", Label::size},
      {"size", Label::size},
      {"input", Label::size},
      {"입력", Label::size},
      {"output", Label::output},
      {"out", Label::output},
      {"출력", Label::output},
      {"result", Label::output},
      {"결과", Label::output},
      {"answer", Label::answer},
      {"ans", Label::answer},
      {"expected", Label::answer},
      {"정답", Label::answer},
      {"답", Label::answer},
      {"correct", Label::answer},
      {"기댓값", Label::answer},
      {"기대값", Label::answer},
      {"wrong", Label::wrong},
      {"오답", Label::wrong},
      // 출력, 정답 and 답 again, in CP949.
      {"\xC3\xE2\xB7\xC2", Label::output},
      {"\xC1\xA4\xB4\xE4", Label::answer},
      {"\xB4\xE4", Label::answer}};
  const std::string stem = lower_case(
      std::string(word.substr(0, std::min<std::size_t>(word.find_first_of("0123456789"), 16))));
  for (const auto& [text, label] : labels) {
    const bool korean = (text[0] & 0x80) != 0;  // Particles are joined to the word.
    if (korean ? stem.starts_with(text) : stem == text) return label;
  }
  return Label::other;
}

/// The first digits in a word such as "answer14" or "14초".
std::optional<std::int64_t> number_within(std::string_view word) {
  const auto* at = std::find_if(word.begin(), word.end(), is_digit);
  if (at == word.end()) return std::nullopt;
  std::int64_t value = 0;
  for (; at != word.end() && is_digit(*at) && value < Token::huge / 10; ++at)
    value = value * 10 + (*at - '0');
  return value;
}

}  // namespace

/// A phrase while its tokens come in.
class Phrases::Draft {
 public:
  Phrase phrase;
  Label label = Label::none;
  bool labelled = false;    // A colon or a bracket ended the label.
  std::size_t words = 0;    // Since then.
  bool long_words = false;  // Of more than one character.
  bool has_year = false;
  std::optional<std::int64_t> claimed;
  std::string filler;  // Harmless at either end of a row, but not between two cells.

  bool empty() const { return phrase.cells.empty(); }
  bool only_numbers() const { return !empty() && words == 0; }

  void add_number(const Token& token) {
    if (!filler.empty() && !empty()) add_cell(filler, Phrase::not_a_cell);
    if (empty()) {
      phrase.first = token.value;
      phrase.first_field = token.fields;
    } else if (phrase.cells.size() == 1 && token.fields == 0) {
      phrase.first_field = 0;  // It was only indented.
    }
    phrase.has_hole = phrase.has_hole || (!empty() && token.fields > 1);
    phrase.last = token.value;
    phrase.decorated = phrase.decorated || !filler.empty();
    has_year = has_year || (token.value >= 1000 && token.text[0] != '0');
    if (!claimed && names_answer(label)) claimed = token.value;
    add_cell(token.text,
             token.value <= 9 ? static_cast<std::uint8_t>(token.value) : Phrase::not_a_cell);
  }

  void add_word(const std::string& word) {
    ++words;
    long_words = long_words || word.size() > ((word[0] & 0x80) != 0 ? 3U : 1U);
    const bool duration = empty() && is_digit(word[0]) && word.ends_with("초");
    label = std::max(label, duration ? Label::answer : label_of(word));
    if (!claimed && names_answer(label)) claimed = number_within(word);
    add_cell(word, Phrase::not_a_cell);
  }

  /// What came so far only names what follows.
  void end_label() {
    const Label kept = std::max(label, Label::other);
    *this = {};
    label = kept;
    labelled = true;
  }

  /// `end` for a phrase that says nothing.
  Phrase::Kind kind(bool in_comment) {
    using enum Phrase::Kind;
    const std::size_t numbers = phrase.cells.size() - words;
    if (in_comment && numbers == 1 && words == 0 && label == Label::none) claimed = phrase.first;
    if (claimed && numbers <= 2) {
      phrase.first = *claimed;
      phrase.firm = label == Label::answer;
      phrase.heading = label == Label::output && !labelled;
      return claim;
    }
    if (in_comment || empty()) return end;
    if (has_year && phrase.cells.size() > 1 && phrase.cells.size() < 10) return title;  // A date.
    if (words > 0) {
      // Mostly numbers is a damaged row, and it takes more of them if a word comes first, as in
      // "Test 1 of 3". A title is passed on only if it looks enough like a row to be one.
      if (numbers > 1 && numbers > (phrase.cells[0] <= 9 ? words : 2 * words)) return row;
      return numbers >= words || (!long_words && phrase.cells.size() > 1) ? title : end;
    }
    if (numbers > 1) return row;
    phrase.ordinal = phrase.ordinal || phrase.first_text.ends_with('.');
    return label == Label::other || label == Label::wrong ? end : number;
  }

 private:
  void add_cell(const std::string& text, std::uint8_t value) {
    if (empty()) {
      phrase.first_text = text;
    } else if (value == Phrase::not_a_cell && phrase.flaw.empty()) {
      phrase.flaw = text;
    }
    phrase.cells.push_back(value);
    filler.clear();
  }
};

/// False when the token ends the phrase.
bool Phrases::add(Draft& draft, const Token& token) {
  using enum Token::Kind;
  const bool in_row = draft.only_numbers() && !in_comment_;
  if (token.kind == close && just_closed_) gap_ = true;
  if (token.kind != line_end) just_closed_ = token.kind == close;
  switch (token.kind) {
    case number: draft.add_number(token); return true;
    case word:
      if (in_row && draft.label < Label::output && label_of(token.text) >= Label::output) {
        pending_word_ = token.text;
        return false;
      }
      draft.add_word(token.text);
      return true;
    case filler: draft.filler = token.text; return true;
    case open:
      if (in_comment_) return true;
      ++depth_;
      line_is_blank_ = false;
      if (draft.words > 0 && token.text != "(") draft.end_label();
      return !in_row;
    case close:
      if (in_comment_) return true;
      draft.phrase.ordinal = draft.phrase.ordinal || depth_ <= 1;
      depth_ = std::max(depth_ - 1, 0);
      line_is_blank_ = false;
      return !in_row;
    case colon:
      if (in_row && draft.phrase.cells.size() > 1) break;
      if (!draft.empty()) draft.end_label();
      return true;
    case arrow:
      if (in_row) break;
      draft.end_label();
      draft.label = Label::answer;
      return true;
    case comment:
      if (in_row) break;
      draft.phrase.ordinal = token.text == "#1";
      draft.phrase.decorated = true;
      return true;
    case row_end: draft.phrase.slashed = in_row && token.text == "/"; return !in_row;
    case line_end: return in_row && depth_ >= 2;  // An inner list may run over many lines.
    default: return false;
  }
  pending_word_ = "";
  return false;
}

/// The line ahead, if it is a row with dots or blanks for water, or the error of a damaged table.
std::optional<Phrase> Phrases::read_table_row(int width) {
  if (depth_ > 0 || lexer_.fresh_line(1).empty()) return std::nullopt;
  std::optional<TableRow> row = split_row(lexer_.line_ahead(0));
  const std::optional<TableRow> above = std::exchange(last_row_, row);
  if (!row) return std::nullopt;
  // A typed line of digits may be a whole board, whose answer must not wait.
  const bool goes_on = above && above->lines_up_with(*row) && last_number_ == 0;
  const bool may_open_table = !goes_on && (!typed_ || row->has(". "));
  if (width == 0 && sparse_rows_ == 0 && may_open_table) {
    const int stated_size = area_of(last_number_) ? static_cast<int>(last_number_) : 0;
    table_ = survey_table([&](int index) { return lexer_.line_ahead(index); }, stated_size);
    if (table_.kind == Table::Kind::refused) {
      for (int line = 0; line < table_.flawed_line; ++line) lexer_.take_line();
      return Phrase{.kind = Phrase::Kind::error,
                    .place = lexer_.take_line(),
                    .flaw = {table_.flaw},
                    .cause = table_.cause};
    }
    if (table_.kind != Table::Kind::located) return std::nullopt;
    if (table_.has_headings && stated_size == 0)
      doubt = {ReadError::Cause::headings_dropped, lexer_.place().line + 1,
               excerpt(lexer_.line_ahead(0))};
    for (int line = 0; line < table_.skipped; ++line) lexer_.take_line();
    sparse_rows_ = table_.size;
    row = split_row(lexer_.line_ahead(0)).value_or(*row);
  }
  const bool is_located = sparse_rows_ > 0;
  if (is_located) {
    if (row->is_rule()) lexer_.take_line();
    --sparse_rows_;
    row = split_row(lexer_.line_ahead(0)).value_or(*row);
    row->cells = row->cells.substr(table_.left, table_.size);
  } else if (std::ssize(row->cells) != width || !row->has(".") ||
             row->cells.find_first_not_of("0123456789.") != std::string::npos) {
    return std::nullopt;
  }
  Phrase phrase = {Phrase::Kind::row, lexer_.take_line(), std::exchange(gap_, false)};
  phrase.is_located = is_located;
  for (const char cell : row->cells) {
    phrase.cells.push_back(is_digit(cell) ? cell - '0' : 0);
    phrase.water += is_digit(cell) ? 0 : 1;
  }
  last_number_ = 0;
  return phrase;
}

/// A problem's statement has lists of numbers that would pass for rows. It is known by its
/// headings: one for the input ahead, then one for the output, and no row before the samples.
void Phrases::skip_statement() {
  constexpr int most_lines = 60;
  const auto line = [&](int index) {
    return lower_case(std::string(trimmed(lexer_.line_ahead(index))));
  };
  if (typed_ || progress_ > 0 || lexer_.fresh_line(1).empty() ||
      !is_any_of(line(0), {"입력", "input"}))
    return;
  bool has_output = false;
  for (int index = 1; index < most_lines; ++index) {
    const std::string text = line(index);
    if (!text.empty() && text.find_first_not_of("0123456789 ") == npos) return;
    has_output = has_output || is_any_of(text, {"출력", "output"});
    if (!has_output || !(text.starts_with("예제 입력") || text.starts_with("sample input")))
      continue;
    while (index-- > 0) lexer_.take_line();
    return;
  }
}

Phrase Phrases::read(int width) {
  while (true) {
    skip_statement();
    if (std::optional<Phrase> row = read_table_row(width)) return std::move(*row);
    Draft draft;
    if (pending_word_) {
      in_comment_ = true;
      if (!pending_word_->empty()) draft.add_word(*pending_word_);
      pending_word_.reset();
    }
    Phrase& phrase = draft.phrase;
    const auto refusal = [&](ReadError::Cause cause, std::int64_t limit) {
      return Phrase{
          .kind = Phrase::Kind::error, .place = lexer_.place(), .cause = cause, .limit = limit};
    };

    const Token* token = nullptr;
    for (bool more = true; more;) {
      const auto allowance = max_text_between_rows + max_bytes_a_cell * std::ssize(phrase.cells);
      token = &lexer_.next(progress_ + allowance);
      if (token->kind == Token::Kind::binary) return refusal(ReadError::Cause::binary_data, 0);
      if (token->kind == Token::Kind::too_far)
        return refusal(ReadError::Cause::too_much_text, max_text_between_rows);
      if (phrase.cells.size() <= 1) phrase.place = lexer_.place();
      more = add(draft, *token);

      // A row may be a whole board, after its N or starting with it, and then an answer.
      const std::size_t most =
          std::max<std::int64_t>({max_board_size, area_of(last_number_).value_or(0),
                                  area_of(phrase.first).value_or(0) + 2});
      if (token->kind == Token::Kind::number && phrase.cells.size() > 2) {
        const std::size_t before = phrase.cells.size();
        lexer_.take_digits(phrase.cells, most);
        if (phrase.cells.size() > before) phrase.last = phrase.cells.back();
      }
      if (phrase.cells.size() > most)
        return refusal(ReadError::Cause::row_too_long, std::int64_t(most));
    }

    phrase.kind = draft.kind(in_comment_);
    phrase.after_gap = gap_;
    if (depth_ > 0 || just_closed_) {  // A list is no table.
      phrase.first_field = 0;
      phrase.has_hole = false;
    }
    const bool spoken = phrase.kind != Phrase::Kind::end;
    if (spoken) {
      last_number_ = phrase.kind == Phrase::Kind::number ? phrase.first : 0;
      line_is_blank_ = false;
      gap_ = phrase.kind == Phrase::Kind::title;
    }
    if (token->kind == Token::Kind::line_end) {
      gap_ = std::exchange(line_is_blank_, true) || gap_;
      in_comment_ = false;
    }
    if (spoken || token->kind == Token::Kind::end) return std::move(phrase);
  }
}

Phrase& Phrases::peek(std::size_t index) {
  while (ahead_.size() <= index) {
    if (!ahead_.empty() && ahead_.back().kind >= Phrase::Kind::error) return ahead_.back();
    ahead_.push_back(read());
  }
  return ahead_[index];
}

Phrase Phrases::take(int width) {
  if (ahead_.empty()) ahead_.push_back(read(width));
  Phrase phrase = std::move(peek());
  ahead_.pop_front();
  if (phrase.kind == Phrase::Kind::error)
    fail(phrase.cause, phrase.place, phrase.flaw, 0, phrase.limit);
  return phrase;
}

void Phrases::fail(ReadError::Cause cause, const Place& place, const std::string& token,
                   std::int64_t found, std::int64_t expected) {
  if (!error_) error_ = ReadError{cause, place.line, place.text, excerpt(token), found, expected};
}

void Phrases::check_cells(const Phrase& row) {
  if (std::find(row.cells.begin(), row.cells.end(), Phrase::not_a_cell) == row.cells.end()) return;
  fail(ReadError::Cause::bad_cell, row.place,
       row.cells[0] == Phrase::not_a_cell ? row.first_text : row.flaw);
}

bool is_glued(const Phrase& phrase, std::size_t size) {
  const std::string& text = phrase.first_text;
  return phrase.kind == Phrase::Kind::number && text.size() == size &&
         std::all_of(text.begin(), text.end(), is_digit);
}

}  // namespace babyshark::reading
