// A program in a language with braces, as tokens whose brackets are paired.
#pragma once

#include "core/strings.h"
#include "languages/tokens.h"

namespace babyshark {

class Code {
 public:
  Code(std::string_view text, Syntax syntax)
      : tokens_(tokenize(text, syntax, false)), partners_(tokens_.size()) {
    std::vector<int> open;
    for (int i = 0; i < size(); ++i) {
      partners_[i] = i;
      if (is(i, {"(", "[", "{"})) open.push_back(i);
      if (!is(i, {")", "]", "}"}) || open.empty()) continue;
      partners_[partners_[i] = open.back()] = i;
      open.pop_back();
    }
  }

  int size() const { return static_cast<int>(tokens_.size()); }

  /// An empty token outside the text.
  const Token& operator[](int i) const {
    static const Token none;
    return i >= 0 && i < size() ? tokens_[i] : none;
  }

  bool is(int i, std::initializer_list<std::string_view> choices) const {
    return !(*this)[i].is_string && is_any_of((*this)[i].text, choices);
  }

  /// The other bracket of a pair, or `i` itself.
  int partner(int i) const { return i >= 0 && i < size() ? partners_[i] : i; }

  /// The token after this one, or after the pair that it opens.
  int after(int i) const { return std::max(i, partner(i)) + 1; }

  /// The first of `choices` in [from, to) that is in no brackets, or `to`.
  int find(int from, int to, std::initializer_list<std::string_view> choices) const {
    while (from < to && !is(from, choices)) from = after(from);
    return std::min(from, to);
  }

  /// Whether [from, to) holds one of `choices`, in brackets or not.
  bool mentions(int from, int to, std::initializer_list<std::string_view> choices) const {
    while (from < to && !is(from, choices)) ++from;
    return from < to;
  }

 private:
  std::vector<Token> tokens_;
  std::vector<int> partners_;
};

}  // namespace babyshark
