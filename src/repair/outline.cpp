#include "repair/outline.h"

#include <set>
#include <span>

#include "core/strings.h"

namespace babyshark::repair {
namespace {

bool starts_head(std::string_view word) {
  return is_any_of(word, {"if", "elif", "else", "for", "while"});
}

class Outliner {
 public:
  Outliner(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {
    for (std::size_t first = 0, end = 0; first < tokens_.size(); first = end) {
      end = end_of_piece(first);
      const bool is_docstring = is_python() && end == first + 1 && tokens_[first].is_string;
      if (!is_docstring) add(first, end);
    }
    if (is_python()) follow_indentation("", pieces.empty() ? 1 : pieces.back().line);
    pieces.push_back({.comments = std::string(source_.substr(copied_))});
  }

  std::vector<Piece> pieces;

 private:
  bool is_python() const { return syntax_ == Syntax::python; }

  bool is_brace(const Token& token) const { return block_braces_.contains(token.start); }

  /// Where they stand. Those around data, as in `dx = {0, 1}`, are a part of their statement.
  std::set<std::size_t> find_block_braces() const {
    std::set<std::size_t> found;
    int data_depth = 0;
    for (std::size_t at = 1; at < tokens_.size() && !is_python(); ++at) {
      const Token &token = tokens_[at], &before = tokens_[at - 1];
      if (token != "{" && token != "}") continue;
      const bool opens_data = token == "{" && (has("=,([]", before.text) || before == "return");
      if (opens_data || data_depth > 0) {
        data_depth += token == "{" ? 1 : -1;
      } else {
        found.insert(token.start);
      }
    }
    return found;
  }

  /// What lies between that token and the next.
  std::string_view gap_after(std::size_t at) const {
    const std::size_t end = at + 1 < tokens_.size() ? tokens_[at + 1].start : source_.size();
    return source_.substr(tokens_[at].end, end - tokens_[at].end);
  }

  bool ends_line(std::size_t at) const { return has(gap_after(at), "\n") && tokens_[at] != "\\"; }

  std::size_t end_of_piece(std::size_t first) const {
    const Token& lead = tokens_[first];
    if (is_brace(lead) || (!is_python() && lead == "else")) return first + 1;
    // A preprocessor's line is never cut, and nor is one of Python.
    const bool is_whole_line = is_python() || lead == "#";
    std::size_t at = first;
    for (int depth = 0; at + 1 < tokens_.size(); ++at) {
      const Token& token = tokens_[at];
      if (!token.is_string) depth += has("([{", token.text) - has(")]}", token.text);
      if (depth <= 0 && ends_line(at)) break;
      if (!is_whole_line &&
          (is_brace(tokens_[at + 1]) ||
           (depth <= 0 && (token == ";" || (starts_head(lead.text) && token == ")")))))
        break;
    }
    return at + 1;
  }

  std::vector<std::string> words_of(std::span<const Token> tokens) const {
    if (syntax_ == Syntax::javascript && tokens.size() > 1 && tokens.back() == ";")
      tokens = tokens.first(tokens.size() - 1);
    std::vector<std::string> words;
    for (const Token& token : tokens) {
      // Only in the family of C do the two kinds of quotes differ.
      const char quote = syntax_ == Syntax::c ? source_[token.start] : '"';
      words.push_back((token.is_string ? std::string(1, quote) : "") + std::string(token.text));
    }
    return words;
  }

  void follow_indentation(const std::string& space, int line) {
    for (; space.size() < indentations_.back().size(); indentations_.pop_back())
      pieces.push_back({{"}"}, -1, pieces.back().line});
    if (space.size() == indentations_.back().size()) return;
    pieces.push_back({{"{"}, 1, line, false, true, "", space.substr(indentations_.back().size())});
    indentations_.push_back(space);
  }

  void add(std::size_t first, std::size_t end) {
    const Token& lead = tokens_[first];
    const std::size_t space = source_.substr(0, lead.start).find_last_not_of(" \t") + 1;
    const std::string_view gap = gap_after(end - 1), rest = gap.substr(0, gap.find('\n') + 1);
    Piece piece = {
        .words = words_of(std::span(tokens_).subspan(first, end - first)),
        .depth_change = !is_brace(lead) ? 0
                        : lead == "{"   ? 1
                                        : -1,
        .line = lead.line,
        .starts_line = space == 0 || source_[space - 1] == '\n',
        .goes_with_previous = is_any_of(lead.text, {"{", "else", "elif", ")", ",", ";"}) ||
                              (!is_python() && !pieces.empty() && pieces.back().is_head()),
        .comments = std::string(source_.substr(copied_, space - copied_)),
        .space = std::string(source_.substr(space, lead.start - space)),
        .code = std::string(source_.substr(lead.start, tokens_[end - 1].end - lead.start)),
        .rest = std::string(has(rest, "/*") && !has(rest, "*/") ? "" : rest)};
    copied_ = tokens_[end - 1].end + piece.rest.size();
    if (is_python()) follow_indentation(piece.space, piece.line);
    pieces.push_back(std::move(piece));
  }

  std::string_view source_;
  Syntax syntax_;
  std::vector<Token> tokens_ = tokenize(source_, syntax_);
  std::set<std::size_t> block_braces_ = find_block_braces();
  std::size_t copied_ = 0;
  std::vector<std::string> indentations_ = {""};
};

}  // namespace

bool Piece::is_head() const { return !words.empty() && starts_head(words[0]); }

std::vector<Piece> outline_of(std::string_view source, Syntax syntax) {
  return Outliner(source, syntax).pieces;
}

}  // namespace babyshark::repair
