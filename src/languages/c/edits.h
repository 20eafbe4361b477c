// Changes to a program's lexemes, which leave each on its line.
#pragma once

#include "languages/c/preprocess.h"

namespace babyshark::c {

class Edits {
 public:
  explicit Edits(const Preprocessed& program);

  /// Goes around all that was added to the span before, so inner nodes are edited first.
  void wrap(Span span, const std::string& before, const std::string& after);
  void replace(int at, std::string text) { pieces_[at].text = std::move(text); }
  void erase(Span span);
  /// The span with its edits, on one line. They are undone in the program itself.
  std::string take(Span span);

  std::string text() const;

 private:
  struct Piece {
    std::string before;
    std::string text;
    std::string after;
  };

  const Preprocessed& program_;
  std::vector<Piece> pieces_;  // One for each lexeme.
};

}  // namespace babyshark::c
