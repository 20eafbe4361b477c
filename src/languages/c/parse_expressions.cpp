#include "core/strings.h"
#include "languages/c/parser.h"

namespace babyshark::c {
namespace {

/// Higher binds more tightly. 0 for what is no binary operator.
int precedence_of(std::string_view mark) {
  if (is_any_of(mark, {"*", "/", "%"})) return 11;
  if (is_any_of(mark, {"+", "-"})) return 10;
  if (is_any_of(mark, {"<<", ">>"})) return 9;
  if (mark == "<=>") return 8;
  if (is_any_of(mark, {"<", "<=", ">", ">="})) return 7;
  if (is_any_of(mark, {"==", "!="})) return 6;
  if (mark == "&") return 5;
  if (is_any_of(mark, {"^", "xor"})) return 4;
  if (mark == "|") return 3;
  if (is_any_of(mark, {"&&", "and"})) return 2;
  if (is_any_of(mark, {"||", "or"})) return 1;
  return 0;
}

/// Moves the parts in, which a list in braces would copy.
template <class... Parts>
Expression with(Expression whole, Parts... parts) {
  (whole.parts.push_back(std::move(parts)), ...);
  return whole;
}

Expression as_call(Expression callee, Expression arguments) {
  arguments.kind = Expression::Kind::call;
  arguments.span.first = callee.span.first;
  arguments.parts.insert(arguments.parts.begin(), std::move(callee));
  return arguments;
}

}  // namespace

/// It ends where the parser is.
Expression Parser::node(Expression::Kind kind, int first, int mark) const {
  return {.kind = kind, .span = {first, at_}, .mark = failed_ ? 0 : mark};
}

Expression Parser::expression() {
  Nesting nesting(*this);
  const int first = at_;
  Expression left = assignment();
  for (int mark = at_; accept(","); mark = at_) {
    nesting.deepen();
    Expression right = assignment();
    left = with(node(Expression::Kind::binary, first, mark), std::move(left), std::move(right));
  }
  return left;
}

Expression Parser::assignment() {
  const Nesting nesting(*this);
  if (next() == "{") return list();
  const int first = at_;
  Expression left = binary(1);
  const int mark = at_;
  if (accept("?")) {
    Expression yes = expression();
    expect(":");
    Expression no = assignment();
    return with(node(Expression::Kind::conditional, first, mark), std::move(left), std::move(yes),
                std::move(no));
  }
  if (!is_any_of(next().text, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}))
    return left;
  ++at_;
  Expression right = assignment();
  return with(node(Expression::Kind::assignment, first, mark), std::move(left), std::move(right));
}

Expression Parser::binary(int least_precedence) {
  Nesting nesting(*this);
  const int first = at_;
  Expression left = unary();
  while (precedence_of(next().text) >= least_precedence) {
    nesting.deepen();
    const int mark = at_++;
    Expression right = binary(precedence_of(lexeme(mark).text) + 1);
    left = with(node(Expression::Kind::binary, first, mark), std::move(left), std::move(right));
  }
  return left;
}

bool Parser::starts_cast() const {
  if (next() != "(") return false;
  const int type_end = end_of_type(at_ + 1);
  if (type_end == at_ + 1) return false;
  int end = end_of_pointers(type_end);
  if (lexeme(end) == "(" && lexeme(end + 1) == "*" && lexeme(end + 2) == ")") end = after(end + 3);
  if (lexeme(end) != ")") return false;
  // `(INT_MAX) - 1` is no cast, and `(size_t) x` is one.
  const Lexeme& following = lexeme(end + 1);
  return end > type_end || is_type_keyword(at_ + 1) || types_.contains(lexeme(at_ + 1).text) ||
         (following.kind != Lexeme::Kind::mark && precedence_of(following.text) == 0) ||
         following == "(" || following == "{";
}

Expression Parser::unary() {
  const int first = at_;
  const std::string& word = next().text;
  if (word == "new") return allocation();
  const bool is_cast = starts_cast();
  const bool is_opaque = is_any_of(word, {"sizeof", "delete", "throw"});
  if (!is_cast && !is_opaque &&
      !is_any_of(word, {"++", "--", "+", "-", "!", "not", "~", "*", "&"})) {
    return postfix();
  }
  const Nesting nesting(*this);
  skip();
  if (is_cast && next() == "{") {
    Expression type = node(Expression::Kind::opaque, first, at_ - 2);
    return as_call(std::move(type), list());
  }
  if (word == "delete" && next() == "[") skip();
  if (word == "sizeof" && next() == "(") {
    skip();
    return node(Expression::Kind::opaque, first, first);
  }
  Expression operand = unary();
  if (is_opaque) return node(Expression::Kind::opaque, first, first);
  return with(node(is_cast ? Expression::Kind::cast : Expression::Kind::prefix, first, first),
              std::move(operand));
}

Expression Parser::allocation() {
  const int first = at_++;
  int last_word = at_;
  end_of_name(at_, &last_word);
  at_ = end_of_type(at_);
  if (at_ == first + 1) failed_ = true;
  while (next() == "*" || next() == "[") skip();
  Expression type = node(Expression::Kind::opaque, first, last_word);
  return next() == "(" || next() == "{" ? as_call(std::move(type), list()) : type;
}

Expression Parser::postfix() {
  Nesting nesting(*this);
  const int first = at_;
  for (Expression left = primary();; nesting.deepen()) {
    const int mark = at_;
    if (next() == "(" || (next() == "{" && left.kind == Expression::Kind::name && !left.symbol)) {
      Expression arguments = list();
      left = as_call(std::move(left), std::move(arguments));
    } else if (accept("[")) {
      Expression key = expression();
      expect("]");
      left = with(node(Expression::Kind::index, first, mark), std::move(left), std::move(key));
    } else if (accept(".") || accept("->")) {
      if (!is_identifier(at_++)) failed_ = true;
      left = with(node(Expression::Kind::member, first, mark + 1), std::move(left));
    } else if (accept("++") || accept("--")) {
      left = with(node(Expression::Kind::postfix, first, mark), std::move(left));
    } else {
      return left;
    }
  }
}

Expression Parser::primary() {
  const int first = at_;
  if (next().kind == Lexeme::Kind::number || next().kind == Lexeme::Kind::string) {
    ++at_;
    while (next().kind == Lexeme::Kind::string) ++at_;
    return node(Expression::Kind::literal, first, first);
  }
  if (next() == "[") return lambda();
  Expression::Kind kind = Expression::Kind::cast;
  if (is_type_keyword(at_)) {
    at_ = end_of_type(at_);
  } else if (next().is_name() && next().text.ends_with("_cast")) {
    at_ = end_of_template_arguments(at_ + 1);
  } else if (next() == "(") {
    kind = Expression::Kind::group;
  } else {
    return name();
  }
  expect("(");
  Expression inner = expression();
  expect(")");
  return with(node(kind, first, first), std::move(inner));
}

Expression Parser::name() {
  const int first = at_;
  int last_word = first;
  at_ = end_of_name(first, &last_word);
  if (at_ == first) failed_ = true;
  Expression named = node(Expression::Kind::name, first, last_word);
  const std::string& word = lexeme(last_word).text;
  if (last_word == first) {
    named.symbol = look_up(word);
  } else if (lexeme(last_word - 2) != "std") {
    const auto owner = members_.find(lexeme(last_word - 2).text);
    const bool is_member = last_word > first + 1 && owner != members_.end();
    const Names& names = is_member ? owner->second : scopes_[0].names;
    if (const auto found = names.find(word); found != names.end()) named.symbol = found->second;
  }
  return named;
}

/// In braces or in parentheses.
Expression Parser::list() {
  const int first = at_++;
  const std::string_view closing = lexeme(first) == "{" ? "}" : ")";
  std::vector<Expression> items;
  while (!failed_ && next() != closing) {
    if (next() == "." && lexeme(at_ + 2) == "=") at_ += 3;  // A designator.
    items.push_back(assignment());
    if (!accept(",")) break;
  }
  expect(closing);
  Expression whole = node(Expression::Kind::list, first, first);
  whole.parts = std::move(items);
  return whole;
}

Expression Parser::lambda() {
  const int first = at_;
  auto function = std::make_shared<Function>();
  function->name = "lambda";
  skip();
  if (next() == "(") function->parameters = parameters();
  function->head = {first, at_};
  while (!is_any_of(next().text, {"{", ";", ""})) skip();
  read_body(*function, Scope::Kind::lambda);
  Expression whole = node(Expression::Kind::lambda, first, first);
  whole.lambda = std::move(function);
  return whole;
}

}  // namespace babyshark::c
