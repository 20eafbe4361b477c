#include "core/strings.h"
#include "languages/c/constants.h"
#include "languages/c/parser.h"

namespace babyshark::c {
namespace {

Type::Shape shape_of_library_type(std::string_view name) {
  if (name.ends_with("_t")) return Type::Shape::number;
  const bool is_container = is_any_of(
      name, {"array", "vector", "deque", "list", "queue", "stack", "priority_queue", "set",
             "multiset", "unordered_set", "map", "multimap", "unordered_map", "bitset", "string"});
  return is_container ? Type::Shape::container : Type::Shape::other;
}

/// What a typedef's declarator makes of the type.
Type aliased(Type type, const Declarator& declarator) {
  if (declarator.is_pointer || declarator.rank > 0) {
    type.shape = declarator.rank > 0 ? Type::Shape::container : Type::Shape::other;
    type.record = nullptr;
  }
  return type;
}

}  // namespace

bool Parser::starts_declaration(int at) const {
  if (lexeme(at) == "__attribute__") return true;
  if (is_type_keyword(at))
    return lexeme(at + 1) != "(" || lexeme(at) == "decltype" || lexeme(at + 2) == "*";
  if (is_any_of(lexeme(at).text, {"do", "case"})) return false;
  const int type_end = end_of_type(at);
  return type_end > at && is_identifier(end_of_pointers(type_end));
}

void Parser::read_declaration(Statement& statement) {
  Declaration declaration{.type = type(), .declarators = {}};
  const Type& shared = declaration.type;
  statement.kind = Statement::Kind::declaration;
  for (bool more = next() != ";"; more; more = accept(",")) {
    if (const std::optional<int> parameters = find_parameters()) {
      read_function(statement, shared, *parameters);
      if (statement.function) return;
      continue;
    }
    Declarator variable = declarator(shared);
    if (variable.name < 0 && variable.bindings.empty()) failed_ = true;
    if (shared.is_typedef) {
      types_[lexeme(variable.name).text] = aliased(shared, variable);
      continue;
    }
    declare(variable);
    read_initialiser(shared, variable);
    declare(variable);
    declaration.declarators.push_back(std::move(variable));
  }
  expect(";");
  statement.declaration = std::move(declaration);
}

void Parser::read_alias() {
  if (lexeme(at_ + 2) == "=") {
    const std::string& alias = lexeme(at_ + 1).text;
    at_ += 3;
    const Type meant = type();
    types_[alias] = aliased(meant, declarator(meant));
  }
  skip_statement();
}

Type Parser::type() {
  Type type;
  type.span.first = at_;
  for (;;) {
    const std::string& word = next().text;
    if (is_any_of(word, {"struct", "class", "union"})) {
      read_record(type);
    } else if (word == "enum") {
      read_enum(type);
    } else if (accept("decltype")) {
      type.name = word;
      skip();
    } else if (accept("__attribute__")) {
      skip();
    } else if (is_type_keyword(at_)) {
      ++at_;
      type.is_constexpr |= word == "constexpr";
      type.is_const |= word == "const" || word == "constexpr";
      type.is_static |= word == "static";
      type.is_typedef |= word == "typedef";
      type.is_elsewhere |= word == "extern" || word == "friend";
      if (is_any_of(word, {"int", "long", "short", "char", "bool", "_Bool", "float", "double",
                           "signed", "unsigned", "__int128", "void", "auto"})) {
        type.name = word;
        type.shape = word == "void"   ? Type::Shape::nothing
                     : word == "auto" ? Type::Shape::deduced
                                      : Type::Shape::number;
      }
    } else if (const int end = end_of_name(at_);
               type.name.empty() && end > at_ && !is_any_of(lexeme(end).text, {"(", "::"})) {
      read_named_type(type);  // Before those two it names a constructor, or has no type.
    } else {
      type.span.end = at_;
      return type;
    }
  }
}

void Parser::read_named_type(Type& type) {
  int last_word = at_;
  at_ = end_of_name(at_, &last_word);
  type.name = lexeme(last_word).text;
  const auto own = lexeme(last_word - 1) == "::" ? types_.end() : types_.find(type.name);
  if (own == types_.end()) {
    type.shape = shape_of_library_type(type.name);
    return;
  }
  type.name = own->second.name;
  type.shape = own->second.shape;
  type.record = own->second.record;
}

void Parser::read_record(Type& type) {
  const bool is_union = lexeme(at_++) == "union";
  const bool is_named = is_identifier(at_);
  type.name = "struct";
  if (is_named) read_named_type(type);
  accept("final");
  Scope scope{Scope::Kind::record};
  if (accept(":")) {
    for (; !is_any_of(next().text, {"{", ";", ""}); skip()) {
      if (const auto base = members_.find(next().text); base != members_.end())
        scope.names.insert(base->second.begin(), base->second.end());
    }
  }
  if (next() != "{") return;

  const auto record = std::make_shared<Record>();
  record->closing_brace = after(at_) - 1;
  record->can_have_methods = !is_union && (is_named || lexeme(after(at_)) != ";");
  type.shape = Type::Shape::other;
  type.has_body = true;
  // Types inside it do not get the record, as it would then own itself.
  type.record = nullptr;
  types_[type.name] = type;
  scopes_.push_back(std::move(scope));
  record->members = block().children;

  // A method may use members that are declared below it, so bodies come last.
  const int end = at_;
  for (const Statement& member : record->members) {
    if (member.function) {
      record->has_constructor |= member.function->is_constructor;
      at_ = member.function->body.span.first;
      read_body(*member.function, Scope::Kind::block);
    } else if (member.declaration && !member.declaration->type.is_static) {
      const std::vector<Declarator>& fields = member.declaration->declarators;
      record->fields.insert(record->fields.end(), fields.begin(), fields.end());
    }
  }
  at_ = end;
  members_[type.name] = std::move(scopes_.back().names);
  scopes_.pop_back();
  type.record = types_[type.name].record = record;
}

void Parser::read_enum(Type& type) {
  ++at_;
  const bool is_scoped = accept("class") || accept("struct");
  type.name = is_identifier(at_) ? lexeme(at_++).text : "enum";
  type.shape = Type::Shape::number;
  types_[type.name] = type;
  if (accept(":")) at_ = end_of_type(at_);
  if (!accept("{")) return;
  type.has_body = true;
  for (std::optional<long long> value = 0; is_identifier(at_); accept(",")) {
    const int name = at_++;
    if (accept("=")) {
      const Expression given = assignment();
      value = failed_ ? std::nullopt : constant_value(lexemes_, given);
    }
    const Symbol symbol{.kind = Symbol::Kind::enumerator, .is_constant = true, .value = value};
    members_[type.name][lexeme(name).text] = symbol;
    if (!is_scoped) declare(name, symbol);
    value = value && *value < INT64_MAX ? std::optional(*value + 1) : std::nullopt;
  }
  expect("}");
}

Declarator Parser::declarator(const Type& type) {
  Declarator variable;
  variable.span.first = at_;
  const bool is_nested = next() == "(" && is_any_of(lexeme(at_ + 1).text, {"*", "&"});
  if (is_nested) ++at_;
  for (const int end = end_of_pointers(at_); at_ < end; ++at_) {
    variable.is_pointer |= next() == "*";
    variable.is_reference |= next().text.starts_with('&');
  }
  if (type.shape == Type::Shape::deduced && accept("[")) {
    for (; is_identifier(at_); accept(",")) variable.bindings.push_back(at_++);
    expect("]");
  } else if (is_identifier(at_)) {
    while (lexeme(at_ + 1) == "::") at_ += 2;
    variable.name = at_++;
  }
  if (is_nested) expect(")");
  if (is_nested && next() == "(") skip();
  bool varies = false;
  for (; accept("["); expect("]")) {
    ++variable.rank;
    if (next() == "]") continue;
    const Expression bound = expression();
    varies |= !failed_ && !is_constant(lexemes_, bound);
  }
  variable.span.end = at_;

  const Scope::Kind place = scopes_.back().kind;
  Symbol& symbol = variable.symbol;
  symbol.kind = type.is_static || type.is_elsewhere || place == Scope::Kind::file
                    ? Symbol::Kind::global
                : place == Scope::Kind::record ? Symbol::Kind::field
                                               : Symbol::Kind::local;
  symbol.is_stream = type.name.ends_with("stream");
  if (varies && symbol.kind == Symbol::Kind::local)
    symbol.variable_rank = variable.rank + (is_nested ? 1 : 0);
  return variable;
}

void Parser::read_initialiser(const Type& type, Declarator& variable) {
  if (accept("=")) {
    variable.style = Declarator::Style::equals;
    variable.initialiser = assignment();
  } else if (next() == "(" || next() == "{") {
    variable.style = next() == "(" ? Declarator::Style::parentheses : Declarator::Style::braces;
    variable.initialiser = list();
  }
  variable.span.end = at_;
  if (failed_ || !variable.initialiser || variable.symbol.kind == Symbol::Kind::field) return;
  const bool is_number = variable.rank == 0 && !variable.is_pointer && !variable.is_reference &&
                         (type.shape == Type::Shape::number || type.shape == Type::Shape::deduced);
  variable.symbol.is_constant =
      is_number &&
      (type.is_constexpr || (type.is_const && is_constant(lexemes_, *variable.initialiser)));
  if (variable.symbol.is_constant && scopes_.back().kind == Scope::Kind::record)
    variable.symbol.has_address = false;
}

void Parser::declare(const Declarator& declarator) {
  declare(declarator.name, declarator.symbol);
  for (const int name : declarator.bindings) declare(name, {.kind = declarator.symbol.kind});
}

}  // namespace babyshark::c
