#include "languages/c/lexemes.h"

#include "core/strings.h"
#include "text/tokens.h"

namespace babyshark::c {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

Lexeme::Kind kind_of(const Token& token, std::string_view text) {
  if (token.is_name()) return Lexeme::Kind::name;
  if (token.is_word() || (token.is_string && text[0] == '\'')) return Lexeme::Kind::number;
  return token.is_string ? Lexeme::Kind::string : Lexeme::Kind::mark;
}

/// Whether `next`, which touches `last`, is more of it, as in `1e-9`, `1'000`, `L"a"` and `<<=`.
bool continues(const Lexeme& last, const Lexeme& next) {
  if (last.is_name())
    return next.kind == Lexeme::Kind::string && is_any_of(last.text, {"L", "R", "u", "U", "u8"});
  if (last.kind == Lexeme::Kind::number && last.text[0] != '\'') {
    const bool in_exponent =
        (last.text.back() == 'e' || last.text.back() == 'E') && !has(lower_case(last.text), "x");
    return next.is_name() || next.kind == Lexeme::Kind::number || next == "." || next == "'" ||
           (in_exponent && (next == "+" || next == "-"));
  }
  if (last == ".") return next == "." || next == "*" || is_digit(next.text[0]);
  return last.kind == Lexeme::Kind::mark &&
         is_any_of(last.text + next.text,
                   {"::", "->", "++", "--", "<<", ">>", "<=", ">=", "==",  "!=",  "&&",  "||", "+=",
                    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##", "<<=", ">>=", "...", "<=>"});
}

}  // namespace

Lexemes lex(std::string_view source) {
  Lexemes lexemes;
  int continued_line = 0;
  for (const Token& token : tokenize(source, Syntax::c)) {
    const std::string_view text = source.substr(token.start, token.end - token.start);
    const bool starts_line = token.line > continued_line;
    continued_line = token.line + (text == "\\" ? 1 : 0);
    if (text == "\\") continue;
    Lexeme next{.kind = kind_of(token, text),
                .text = std::string(text),
                .line = token.line,
                .start = token.start,
                .end = token.end,
                .written_line = token.line,
                .follows_space = lexemes.empty() || lexemes.back().end != token.start,
                .starts_line = starts_line};
    if (next.follows_space || !continues(lexemes.back(), next)) {
      lexemes.push_back(std::move(next));
      continue;
    }
    Lexeme& last = lexemes.back();
    if (last.kind != Lexeme::Kind::number) last.kind = next.kind;
    last.text += next.text;
    last.end = next.end;
  }
  return lexemes;
}

std::string spell(const Lexemes& lexemes, Span span) {
  std::string text;
  for (int at = span.first; at < span.end; ++at)
    text.append(at > span.first && lexemes[at].follows_space ? " " : "").append(lexemes[at].text);
  return text;
}

}  // namespace babyshark::c
