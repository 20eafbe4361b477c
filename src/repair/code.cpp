#include "repair/code.h"

#include "core/strings.h"
#include "repair/parse.h"

namespace babyshark::repair {
namespace {

/// Marks those `<` and `>` that enclose the arguments of a type, as in `queue<pair<int, int>>`.
std::vector<bool> find_type_brackets(const std::vector<Token>& tokens) {
  constexpr std::size_t longest_type = 60;
  std::vector<bool> is_bracket(tokens.size());
  for (std::size_t first = 1; first < tokens.size(); ++first) {
    if (tokens[first] != "<" || !tokens[first - 1].is_name()) continue;
    int depth = 0;
    for (std::size_t at = first; at < std::min(tokens.size(), first + longest_type); ++at) {
      const Token& token = tokens[at];
      if (!token.is_word() && (token.is_string || !has("<>,:.[]*?", token.text))) break;
      depth += token == "<" ? 1 : token == ">" ? -1 : 0;
      if (depth > 0) continue;
      is_bracket[first] = is_bracket[at] = true;
      break;
    }
  }
  return is_bracket;
}

bool is_operator(std::string_view text) {
  return is_any_of(text,
                   {"==", "!=", "<=", ">=", "===", "!==", "&&", "||", "++", "--", "+=", "-=",
                    "*=", "/=", "%=", "|=", "&=",  "^=",  "->", "=>", "::", "<<", ">>", "//"});
}

}  // namespace

Code::Code(std::string_view source, const Spelling& spelling) : source(source), spelling(spelling) {
  const std::vector<Token> marks = tokenize(source, spelling.syntax);
  const std::vector<bool> is_bracket =
      spelling.syntax == Syntax::c ? find_type_brackets(marks) : std::vector<bool>(marks.size());
  std::vector<int> open_types;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Token& mark = marks[i];
    if (mark == "\\") continue;
    if (i > 0 && !tokens_.empty() && !is_bracket[i] && !is_bracket[i - 1]) {
      Token& last = tokens_.back();
      const std::string_view joined = source.substr(last.start, mark.end - last.start);
      if (is_operator(joined)) {
        std::tie(last.text, last.end) = std::pair(joined, mark.end);
        continue;
      }
    }
    const std::size_t gap = i > 0 ? marks[i - 1].end : 0;
    starts_line_.push_back(
        i == 0 || (marks[i - 1] != "\\" && has(source.substr(gap, mark.start - gap), "\n")));
    partners_.push_back(size());
    if (is_bracket[i] && mark == "<") open_types.push_back(size());
    if (is_bracket[i] && mark == ">" && !open_types.empty()) {
      std::swap(partners_.back(), partners_[open_types.back()]);
      open_types.pop_back();
    }
    tokens_.push_back(mark);
  }
  if (!match_brackets() || !parse(*this)) statements.clear();
  statement_at_.resize(tokens_.size());
  for (const Statement& statement : statements)
    std::fill_n(statement_at_.begin() + statement.span.first, statement.span.size(), &statement);
}

bool Code::match_brackets() {
  constexpr std::size_t deepest = 100;
  std::vector<int> open;
  for (int at = 0; at < size() && open.size() < deepest; ++at) {
    if (is(at, {"(", "[", "{"})) open.push_back(at);
    if (!is(at, {")", "]", "}"})) continue;
    if (open.empty()) return false;
    std::swap(partners_[at], partners_[open.back()]);
    open.pop_back();
  }
  return open.empty();
}

const Token& Code::operator[](int at) const {
  static const Token none;
  return at >= 0 && at < size() ? tokens_[at] : none;
}

bool Code::is(int at, std::initializer_list<std::string_view> choices) const {
  return !(*this)[at].is_string && is_any_of((*this)[at].text, choices);
}

bool Code::is_name(int at) const {
  return (*this)[at].is_name() &&
         !is(at, {"if",   "else",  "elif",   "while", "for",      "do",     "in",       "of",
                  "and",  "or",    "not",    "is",    "return",   "break",  "continue", "new",
                  "case", "throw", "lambda", "def",   "function", "global", "nonlocal", "del",
                  "pass", "await", "typeof", "raise", "assert",   "yield",  "goto"});
}

int Code::find(Span span, std::initializer_list<std::string_view> choices) const {
  int at = span.first;
  while (at < span.end && !is(at, choices)) at = skip(at);
  return std::min(at, span.end);
}

std::vector<Span> Code::split(Span span, std::initializer_list<std::string_view> separators) const {
  std::vector<Span> parts;
  for (; span.first <= span.end; span.first = parts.back().end + 1)
    parts.push_back({span.first, find(span, separators)});
  return parts;
}

Span Code::operand_at(int at) const {
  if (at >= size()) return {at, at};
  const bool starts = is_name(at) || is_number(at) || (*this)[at].is_string || is(at, {"(", "["});
  const auto is_access = [&](int token) { return is(token, {".", "->", "::"}); };
  if (!starts || is_access(at - 1)) return {at, at};
  int end = skip(at);
  for (const Span statement = statement_at(at).span; statement.has(end);) {
    if (is_access(end) && (*this)[end + 1].is_word()) {
      end += 2;
    } else if (partner(end) > end && !is(end, {"{"})) {
      end = skip(end);
    } else {
      break;
    }
  }
  return {at, end};
}

std::string Code::text(Span span) const {
  span.end = std::min(span.end, size());
  if (span.first < 0 || span.size() <= 0) return "";
  const std::size_t start = tokens_[span.first].start;
  return std::string(source.substr(start, tokens_[span.end - 1].end - start));
}

std::string Code::key(Span span) const {
  std::string key;
  for (int at = span.first; at < span.end; ++at) key += text({at, at + 1});
  return key;
}

std::vector<Span> Code::uses(Span span, Span part) const {
  std::vector<Span> found;
  for (int at = span.first; at + part.size() <= span.end; ++at) {
    const Span here = {at, at + part.size()};
    if ((*this)[at].text == (*this)[part.first].text && key(here) == key(part) &&
        operand_at(at).size() > 0 && !is_label(at))
      found.push_back(here);
  }
  return found;
}

const Statement* Code::enclosing(int at, Statement::Kind kind) const {
  const Statement* around = &statement_at(at);
  while (around != nullptr && around->kind != kind) around = around->parent();
  return around;
}

bool Code::is_in_loop(const Statement& statement) const {
  const Statement* around = statement.parent();
  while (around != nullptr &&
         (around->kind == Statement::Kind::branch || around->kind == Statement::Kind::other))
    around = around->parent();
  return around != nullptr && around->kind == Statement::Kind::loop;
}

bool Code::is_label(int at) const {
  int first = at, end = at + 1;  // Of the list of names that it is in.
  while (is(first - 1, {","}) && is_name(first - 2)) first -= 2;
  while (is(end, {","}) && is_name(end + 1)) end += 2;
  if (is(first - 1, {"for", "lambda"}) || (is(at - 1, {"break", "continue"}) && !starts_line(at)) ||
      is(end, {"=>"}))
    return true;
  if (is(end, {")"})) return is(end + 1, {"=>", "->"}) || is(partner(end) - 1, {"for", "function"});
  return spelling.syntax == Syntax::javascript && ((is(first - 1, {"{"}) && is(end, {"}"})) ||
                                                   (is(at - 1, {"{", ","}) && is(at + 1, {":"})));
}

}  // namespace babyshark::repair
