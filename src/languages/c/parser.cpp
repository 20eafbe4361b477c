// The parser's cursor, its scopes, and its looks ahead.
#include "languages/c/parser.h"

#include "core/strings.h"
#include "languages/c/parse.h"

namespace babyshark::c {
namespace {

/// A pair of parentheses costs three levels, and a block one or two.
constexpr int deepest_tree = 200;
constexpr int longest_template_arguments = 200;

}  // namespace

std::optional<std::vector<Statement>> parse_program(const Lexemes& lexemes) {
  return Parser(lexemes).whole_program();
}

bool nests_too_deeply(const Lexemes& lexemes) {
  Parser parser(lexemes);
  return !parser.whole_program() && parser.is_too_deep();
}

std::optional<Expression> parse_expression(const Lexemes& lexemes) {
  return Parser(lexemes).whole_expression();
}

Parser::Parser(const Lexemes& lexemes) : lexemes_(lexemes), partners_(lexemes.size()) {
  match_brackets();
}

std::optional<std::vector<Statement>> Parser::whole_program() {
  std::vector<Statement> program = statements(static_cast<int>(lexemes_.size()));
  if (hopeless_) return std::nullopt;
  return program;
}

std::optional<Expression> Parser::whole_expression() {
  Expression whole = expression();
  if (failed_ || at_ != static_cast<int>(lexemes_.size())) return std::nullopt;
  return whole;
}

void Parser::Nesting::deepen() {
  if (++parser_.depth_ > deepest_tree)
    parser_.failed_ = parser_.hopeless_ = parser_.is_too_deep_ = true;
}

void Parser::match_brackets() {
  constexpr std::string_view opening = "([{";
  constexpr std::string_view closing = ")]}";
  std::vector<int> open;
  for (int at = 0; at < static_cast<int>(lexemes_.size()) && !hopeless_; ++at) {
    const char mark = lexemes_[at].text[0];
    if (opening.find(mark) != npos) open.push_back(at);
    if (closing.find(mark) != npos) {
      if (open.empty() || opening.find(lexemes_[open.back()].text[0]) != closing.find(mark)) {
        hopeless_ = true;
      } else {
        partners_[open.back()] = at;
        open.pop_back();
      }
    }
    if (open.size() > deepest_tree) hopeless_ = is_too_deep_ = true;
  }
  failed_ = hopeless_ = hopeless_ || !open.empty();
}

const Lexeme& Parser::lexeme(int at) const {
  static const Lexeme end;
  return failed_ || at < 0 || at >= static_cast<int>(lexemes_.size()) ? end : lexemes_[at];
}

bool Parser::accept(std::string_view text) {
  if (next() != text) return false;
  ++at_;
  return true;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) failed_ = true;
}

int Parser::after(int at) const {
  return (at < static_cast<int>(partners_.size()) ? std::max(at, partners_[at]) : at) + 1;
}

bool Parser::is_type_keyword(int at) const {
  return is_any_of(
      lexeme(at).text,
      {"int",      "long",      "short",  "char",    "bool",     "_Bool",   "float",    "double",
       "signed",   "unsigned",  "void",   "auto",    "const",    "static",  "volatile", "register",
       "extern",   "constexpr", "inline", "struct",  "class",    "union",   "enum",     "typedef",
       "typename", "decltype",  "friend", "virtual", "explicit", "mutable", "__int128"});
}

bool Parser::is_identifier(int at) const {
  return lexeme(at).is_name() && !is_type_keyword(at) &&
         !is_any_of(lexeme(at).text, {"new", "delete", "sizeof", "throw", "operator", "return",
                                      "else", "goto", "and", "or", "not", "xor", "using"});
}

std::optional<Symbol> Parser::look_up(std::string_view name) const {
  bool is_outside_lambda = false;
  for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
    if (const auto found = scope->names.find(name); found != scope->names.end()) {
      Symbol symbol = found->second;
      if (is_outside_lambda && symbol.is_constant && symbol.kind == Symbol::Kind::local)
        symbol.has_address = false;
      return symbol;
    }
    if (scope->kind == Scope::Kind::lambda) is_outside_lambda = true;
  }
  return std::nullopt;
}

bool Parser::is_variable(int at) const {
  const std::optional<Symbol> symbol = look_up(lexeme(at).text);
  return symbol && symbol->kind != Symbol::Kind::method &&
         symbol->kind != Symbol::Kind::static_method && lexeme(at + 1) != "::";
}

void Parser::declare(int name, const Symbol& symbol) {
  if (lexeme(name).is_name()) scopes_.back().names[lexeme(name).text] = symbol;
}

int Parser::end_of_template_arguments(int at) const {
  if (lexeme(at) != "<") return at;
  int open = 0;
  for (int end = at; end < at + longest_template_arguments; end = after(end)) {
    const std::string& text = lexeme(end).text;
    if (is_any_of(text, {"", ";", "{", "}", ")", "]", "&&", "||", "?"})) break;
    open += text == "<" ? 1 : text == ">" ? -1 : text == ">>" ? -2 : 0;
    if (open <= 0) return end + 1;
  }
  return at;
}

int Parser::end_of_name(int at, int* last_word) const {
  int end = at;
  for (int word = lexeme(at) == "::" ? at + 1 : at; is_identifier(word); word = end + 1) {
    if (last_word != nullptr) *last_word = word;
    const bool may_be_template = word > at + 1 || !is_variable(word);
    end = may_be_template ? end_of_template_arguments(word + 1) : word + 1;
    if (lexeme(end) != "::") break;
  }
  return end;
}

int Parser::end_of_type(int at) const {
  bool is_named = false;
  for (;;) {
    const std::string& word = lexeme(at).text;
    if (word == "decltype") {
      at = after(at + 1);
      is_named = true;
    } else if (is_any_of(word, {"struct", "class", "union", "enum", "typename"})) {
      at = end_of_name(at + 1);
      is_named = true;
    } else if (is_type_keyword(at)) {
      is_named = is_named || !is_any_of(word, {"const", "volatile"});
      ++at;
    } else if (!is_named && !is_variable(at) && end_of_name(at) > at) {
      at = end_of_name(at);
      is_named = true;
    } else {
      return at;
    }
  }
}

int Parser::end_of_pointers(int at) const {
  while (is_any_of(lexeme(at).text, {"*", "&", "&&", "const", "__restrict"})) ++at;
  return at;
}

}  // namespace babyshark::c
