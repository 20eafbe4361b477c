#include "core/strings.h"
#include "languages/c/parser.h"

namespace babyshark::c {

std::optional<int> Parser::find_parameters() const {
  const int name = end_of_pointers(at_);
  int at = name;
  while (is_identifier(at) || lexeme(at) == "::" || lexeme(at) == "~")
    at = is_identifier(at) ? end_of_name(at) : at + 1;
  if (lexeme(at) == "operator") {
    at = after(at + 1);
    while (!is_any_of(lexeme(at).text, {"(", ";", ""})) at = after(at);
    return lexeme(at) == "(" ? std::optional(at) : std::nullopt;
  }
  if (at == name || lexeme(at) != "(") return std::nullopt;
  if (scopes_.back().kind == Scope::Kind::record || lexeme(at + 1) == ")" ||
      !is_any_of(lexeme(after(at)).text, {";", ","})) {
    return at;
  }
  // `int f(Fish a);` declares a function, and `Fish f(a);` a variable.
  const int type_end = end_of_type(at + 1);
  const bool is_type = is_type_keyword(at + 1) || types_.contains(lexeme(at + 1).text) ||
                       lexeme(type_end - 1).text.ends_with('>');
  const bool has_parameter =
      starts_declaration(at + 1) || (is_type && !is_any_of(lexeme(type_end).text, {"(", "{"}));
  return type_end > at + 1 && has_parameter ? std::optional(at) : std::nullopt;
}

/// Fills the statement only if the function has a body.
void Parser::read_function(Statement& statement, const Type& result, int parameters) {
  const bool is_in_record = scopes_.back().kind == Scope::Kind::record;
  const int first = end_of_pointers(at_);
  int name = first;
  for (int at = first; at < parameters; ++at)
    if (lexeme(at) == "::") name = at + 1;
  const auto owner = name > first ? members_.find(lexeme(name - 2).text) : members_.end();

  const auto function = std::make_shared<Function>();
  for (int at = name; at < parameters; ++at) function->name += lexeme(at).text;
  function->is_constexpr = result.is_constexpr;
  function->returns_number = first == at_ && result.shape == Type::Shape::number;
  if (is_in_record || owner != members_.end()) {
    function->is_constructor = result.name.empty() && lexeme(name) != "operator";
    function->has_this = !result.is_static && !result.is_elsewhere;
  } else if (result.name.empty()) {
    function->returns_number = function->has_implicit_int = true;
  }
  if (owner != members_.end()) {
    const auto declared = owner->second.find(function->name);
    if (declared != owner->second.end() && declared->second.kind == Symbol::Kind::static_method)
      function->has_this = false;
  } else if (is_in_record && !function->is_constructor) {
    declare(name,
            {.kind = function->has_this ? Symbol::Kind::method : Symbol::Kind::static_method});
  }

  at_ = parameters;
  function->parameters = this->parameters();
  function->head = {first, at_};
  while (!is_any_of(next().text, {"{", ";", ",", ":", ""}))
    at_ = std::max(after(at_), end_of_name(at_));
  for (bool more = accept(":"); more; more = accept(",")) {
    while (!is_any_of(next().text, {"(", "{", ""})) ++at_;
    skip();
  }
  if (next() != "{") return;

  statement.kind = Statement::Kind::function;
  statement.function = function;
  if (is_in_record) {
    function->body.span.first = at_;  // It is read at the end of the class.
    return skip();
  }
  scopes_.push_back({Scope::Kind::block, owner != members_.end() ? owner->second : Names()});
  read_body(*function, Scope::Kind::block);
  scopes_.pop_back();
}

/// One that cannot be parsed has no name.
std::vector<Declarator> Parser::parameters() {
  std::vector<Declarator> all;
  const int closing = after(at_) - 1;
  scopes_.push_back({Scope::Kind::block});
  for (expect("("); !failed_ && at_ < closing; accept(",")) {
    const int first = at_;
    const Type given = type();
    Declarator parameter = declarator(given);
    if (accept("=")) assignment();
    if (failed_ || (at_ != closing && next() != ",")) {
      failed_ = hopeless_;
      parameter = {};
      for (at_ = first; at_ < closing && next() != ",";) skip();
    }
    declare(parameter);
    if (given.shape != Type::Shape::nothing || parameter.is_pointer)
      all.push_back(std::move(parameter));
  }
  scopes_.pop_back();
  expect(")");
  return all;
}

void Parser::read_body(Function& function, Scope::Kind kind) {
  scopes_.push_back({kind});
  for (const Declarator& parameter : function.parameters) declare(parameter);
  function.body = block();
  scopes_.pop_back();
}

}  // namespace babyshark::c
