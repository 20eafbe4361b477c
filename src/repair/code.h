// A program as tokens, brackets and nested statements, in any of our languages. It knows no types.
// Tested by tests/repair/code_test.cpp.
#pragma once

#include <algorithm>
#include <deque>
#include <string>

#include "text/spelling.h"

namespace babyshark::repair {

/// The tokens from `first` up to `end`, which is not one of them.
struct Span {
  int first = 0;
  int end = 0;

  int size() const { return end - first; }
  bool has(int token) const { return first <= token && token < end; }
  bool has(Span other) const { return first <= other.first && other.end <= end; }
  friend auto operator<=>(const Span&, const Span&) = default;
};

struct Statement;

struct Block {
  Span span;  // With its braces, if it has any.
  bool has_braces = false;
  bool runs = true;  // False for the members of a class, and the top of a C or Java file.
  const Statement* owner = nullptr;
  std::vector<const Statement*> statements;
};

struct Statement {
  enum class Kind {
    simple,
    jump,  // return, break or continue
    declaration,
    branch,  // An `if`, with all its `else`s.
    loop,
    function,
    directive,
    other,
  };

  Kind kind = Kind::simple;
  Span span;
  const Block* block = nullptr;      // That it stands in.
  std::vector<const Block*> blocks;  // Its bodies, and those of its lambdas.
  std::vector<Span> conditions;
  /// Those, and all else in it that can be chosen at run time, such as a variable's first value.
  std::vector<Span> values;

  const Statement* parent() const { return block->owner; }
  bool is_last() const { return block->statements.back() == this; }
};

class Code {
 public:
  /// Both must outlive it. Cost: about O(tokens).
  Code(std::string_view source, const Spelling& spelling);
  Code(const Code&) = delete;
  Code& operator=(const Code&) = delete;

  /// False if its brackets do not match or it nests too deeply. It then has no statements.
  bool is_understood() const { return !statements.empty(); }
  bool is_python() const { return spelling.syntax == Syntax::python; }

  int size() const { return static_cast<int>(tokens_.size()); }
  /// Past either end, a token with no text.
  const Token& operator[](int at) const;
  bool is(int at, std::initializer_list<std::string_view> choices) const;
  bool starts_line(int at) const { return at >= size() || starts_line_[at]; }
  /// A name that is no keyword.
  bool is_name(int at) const;
  bool is_number(int at) const { return (*this)[at].is_word() && !(*this)[at].is_name(); }
  /// The other bracket of the pair, or `at` if it is none. The `<` and `>` of a type are brackets.
  int partner(int at) const { return at >= 0 && at < size() ? partners_[at] : at; }
  /// The token after this one, or after the brackets that it opens.
  int skip(int at) const { return std::max(at, partner(at)) + 1; }
  /// The first of `choices` in the span and outside its brackets, or else its end.
  int find(Span span, std::initializer_list<std::string_view> choices) const;
  /// Its parts, between those that `find` finds.
  std::vector<Span> split(Span span, std::initializer_list<std::string_view> separators) const;
  /// As in `a`, `3`, `(a + b)` or `q.front().x`. Empty if none starts there.
  Span operand_at(int at) const;

  /// As it is written.
  std::string text(Span span) const;
  /// Without spaces, so that two can be compared.
  std::string key(Span span) const;
  /// Where the code of `part` stands in the span as a variable, or as the start of one.
  std::vector<Span> uses(Span span, Span part) const;
  /// The innermost one.
  const Statement& statement_at(int at) const {
    return *statement_at_[std::clamp(at, 0, size() - 1)];
  }
  /// The innermost statement of that kind around the token, or null.
  const Statement* enclosing(int at, Statement::Kind kind) const;
  /// Whether a `break` may stand there.
  bool is_in_loop(const Statement& statement) const;
  /// Whether the name is given there to a parameter, a field, a loop or a loop's item.
  bool is_label(int at) const;

  std::string_view source;
  const Spelling& spelling;
  std::deque<Statement> statements;  // In the order that they begin.
  std::deque<Block> blocks;          // The first is the whole file.

 private:
  bool match_brackets();

  std::vector<Token> tokens_;
  std::vector<bool> starts_line_;
  std::vector<int> partners_;
  std::vector<const Statement*> statement_at_;
};

}  // namespace babyshark::repair
