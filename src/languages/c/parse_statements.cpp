#include "core/strings.h"
#include "languages/c/parser.h"

namespace babyshark::c {

std::vector<Statement> Parser::statements(int end) {
  std::vector<Statement> all;
  while (!failed_ && at_ < end) all.push_back(statement());
  return all;
}

Statement Parser::statement() {
  const Nesting nesting(*this);
  const int first = at_;
  const std::size_t scope_count = scopes_.size();
  Statement parsed;
  if (is_any_of(next().text, {"", "}"})) failed_ = true;
  if (failed_) return parsed;
  read_statement(parsed);
  scopes_.erase(scopes_.begin() + static_cast<int>(scope_count), scopes_.end());
  if (failed_ && !hopeless_) {
    failed_ = false;
    at_ = first;
    skip_statement();
    parsed = {};
  }
  parsed.span = {first, at_};
  return parsed;
}

/// To its semicolon, or to the end of the braces that are its body.
void Parser::skip_statement() {
  for (bool has_body = false; !is_any_of(next().text, {"", "}"}) && !accept(";"); skip()) {
    if (has_body && (next().is_name() || next() == "{")) return;
    has_body = next() == "{" && is_any_of(lexeme(at_ - 1).text, {")", "const"});
  }
}

Statement Parser::block() {
  Statement whole;
  whole.kind = Statement::Kind::block;
  whole.span = {at_, after(at_)};
  expect("{");
  whole.children = statements(whole.span.end - 1);
  expect("}");
  return whole;
}

/// Reads a statement that is only some lexemes in front of others. False if this is none.
bool Parser::read_preamble(Statement& statement) {
  if (next() == "namespace" || (next() == "extern" && lexeme(at_ + 2) == "{")) {
    while (!is_any_of(next().text, {"{", ";", ""})) skip();
    statement = block();  // Its names count as global.
    return true;
  }
  if (accept("template")) {
    at_ = end_of_template_arguments(at_);
    read_declaration(statement);
    if (statement.declaration) statement.declaration->declarators.clear();
    return true;
  }
  if (accept("case")) {
    binary(1);
    expect(":");
  } else if (is_identifier(at_) && lexeme(at_ + 1) == ":") {
    at_ += 2;
  } else if (accept("catch")) {
    skip();
  } else if (!accept("try")) {
    return false;
  }
  statement.kind = Statement::Kind::wrapper;
  const bool is_try = lexeme(at_ - 1) == "try";
  // In a class this is `public:`, and in a block what follows may declare a name for the block.
  const bool stands_alone = lexeme(at_ - 1) == ":" && (scopes_.back().kind == Scope::Kind::record ||
                                                       next() == "}" || next() == "case");
  if (!stands_alone) statement.children.push_back(this->statement());
  while (is_try && next() == "catch") statement.children.push_back(this->statement());
  return true;
}

void Parser::read_statement(Statement& statement) {
  using Kind = Statement::Kind;
  const std::string& word = next().text;
  if (accept(";") || read_preamble(statement)) return;
  if (word == "using") return read_alias();
  if (is_any_of(word, {"goto", "static_assert", "asm"})) return skip_statement();
  const Scope::Kind place = scopes_.back().kind;
  if (place == Scope::Kind::file || place == Scope::Kind::record || starts_declaration(at_))
    return read_declaration(statement);

  scopes_.push_back({Scope::Kind::block});
  if (word == "{") {
    statement = block();
  } else if (accept("for")) {
    read_for(statement);
  } else if (accept("if") || accept("while") || accept("switch")) {
    statement.kind = word == "if"      ? Kind::branch
                     : word == "while" ? Kind::while_loop
                                       : Kind::selection;
    read_condition(statement);
    statement.children.push_back(this->statement());
    if (word == "if" && accept("else")) statement.children.push_back(this->statement());
  } else if (accept("do")) {
    statement.kind = Kind::do_loop;
    statement.children.push_back(this->statement());
    expect("while");
    read_condition(statement);
    expect(";");
  } else if (accept("break") || accept("continue")) {
    statement.kind = Kind::jump;
    expect(";");
  } else {
    statement.kind = accept("return") ? Kind::exit : Kind::expression;
    if (next() != ";") statement.expression = expression();
    expect(";");
  }
}

/// One that declares a name, or cannot be parsed, is left out, and the body is still parsed.
void Parser::read_condition(Statement& statement) {
  const bool is_constexpr = accept("constexpr");
  statement.header = {at_, after(at_)};
  expect("(");
  if (failed_) return;
  if (starts_declaration(at_) && lexeme(end_of_pointers(end_of_type(at_)) + 1) != ")") {
    declare(declarator(type()));
  } else if (!is_constexpr) {
    statement.expression = expression();
  }
  if (failed_ || at_ != statement.header.end - 1) statement.expression.reset();
  failed_ = hopeless_;
  at_ = statement.header.end;
}

void Parser::read_for(Statement& statement) {
  statement.header = {at_, after(at_)};
  const int closing = statement.header.end - 1;
  expect("(");
  int semicolon = at_;
  while (semicolon < closing && lexeme(semicolon) != ";") semicolon = after(semicolon);
  if (semicolon >= closing) {
    statement.kind = Statement::Kind::range_loop;
    Declaration variable{.type = type(), .declarators = {}};
    variable.declarators.push_back(declarator(variable.type));
    expect(":");
    statement.expression = expression();
    declare(variable.declarators[0]);
    statement.declaration = std::move(variable);
  } else {
    statement.kind = Statement::Kind::for_loop;
    statement.children.push_back(this->statement());
    if (next() != ";") statement.expression = expression();
    expect(";");
    if (next() != ")") statement.step = expression();
  }
  expect(")");
  if (failed_ && !hopeless_) {
    failed_ = false;
    at_ = closing + 1;
    statement = {};
    statement.kind = Statement::Kind::wrapper;
  }
  statement.children.push_back(this->statement());
}

}  // namespace babyshark::c
