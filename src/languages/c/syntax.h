// The syntax tree of a C or C++ program. Nodes refer to its lexemes by index. Whatever the parser
// does not understand, or a tracer has no use for, is one opaque node.
#pragma once

#include <memory>
#include <optional>

#include "languages/c/lexemes.h"

namespace babyshark::c {

struct Function;
struct Record;

/// What a name that the learner declared stands for.
struct Symbol {
  enum class Kind { local, global, field, method, static_method, enumerator };

  Kind kind = Kind::local;   // A static variable is global, wherever it is declared.
  bool is_constant = false;  // It may stand in a constant expression.
  bool is_stream = false;
  /// Its number of dimensions, if it is an array of variable length.
  int variable_rank = 0;
  /// False for a constant that a lambda has not captured, or that a class only declares.
  bool has_address = true;
  std::optional<long long> value = std::nullopt;  // Of an enumerator.
};

struct Expression {
  enum class Kind {
    opaque,
    literal,
    name,
    group,        // In parentheses.
    cast,         // One part.
    prefix,       // One part.
    postfix,      // One part.
    binary,       // Two parts. The comma is one of these.
    assignment,   // Target, source.
    conditional,  // Condition, and the two outcomes.
    index,        // Container, key.
    member,       // The object.
    call,         // What is called or constructed, and then the arguments.
    list,         // The items in braces.
    lambda,
  };

  Kind kind = Kind::opaque;
  Span span;
  /// The operator; or the last word of a name or member, without template arguments.
  int mark = 0;
  std::vector<Expression> parts = {};
  std::optional<Symbol> symbol = std::nullopt;  // Of a name.
  std::shared_ptr<Function> lambda = nullptr;
};

/// The part of a declaration that all its declarators share.
struct Type {
  enum class Shape { other, nothing, number, deduced, container };

  Span span;
  Shape shape = Shape::other;
  std::string name;  // Its last word. An alias gives way to what it stands for.
  bool is_const = false;
  bool is_constexpr = false;
  bool is_static = false;
  bool is_typedef = false;
  bool is_elsewhere = false;                 // It is extern, or a friend.
  bool has_body = false;                     // It defines a class or an enum.
  std::shared_ptr<Record> record = nullptr;  // The learner's class of that name.
};

struct Declarator {
  enum class Style { none, equals, parentheses, braces };

  Span span;                  // With the initialiser.
  int name = -1;              // -1 for none.
  std::vector<int> bindings;  // The names of `auto [a, b]`.
  bool is_pointer = false;
  bool is_reference = false;
  int rank = 0;  // Its number of array dimensions.
  Symbol symbol;
  Style style = Style::none;
  std::optional<Expression> initialiser;  // A list, if it is in parentheses.
};

struct Declaration {
  Type type;
  std::vector<Declarator> declarators;  // Only those of variables.
};

struct Statement {
  enum class Kind {
    opaque,
    expression,
    declaration,
    function,
    block,      // Also a namespace.
    wrapper,    // A label, or `try` and its handlers: lexemes of no interest, and children.
    branch,     // `if`. Children: then, and perhaps else.
    selection,  // `switch`. Child: the body.
    while_loop,
    do_loop,
    for_loop,    // Children: the first clause, and the body.
    range_loop,  // The declaration is its variable, and the expression its range.
    exit,        // `return`.
    jump,        // `break` or `continue`.
  };

  Kind kind = Kind::opaque;
  Span span;
  Span header;                           // The parentheses after its keyword, and what is in them.
  std::optional<Expression> expression;  // Or the condition.
  std::optional<Expression> step;
  std::optional<Declaration> declaration;
  std::shared_ptr<Function> function;
  std::vector<Statement> children;
};

struct Function {
  std::string name;
  Span head;
  std::vector<Declarator> parameters;
  bool has_this = false;
  bool is_constructor = false;  // Or a destructor.
  bool is_constexpr = false;
  bool returns_number = false;
  bool has_implicit_int = false;  // Old C, such as `main() {}`.
  Statement body;
};

/// A struct, class or union.
struct Record {
  int closing_brace = 0;
  bool can_have_methods = true;
  bool has_constructor = false;
  std::vector<Declarator> fields;
  std::vector<Statement> members;
};

}  // namespace babyshark::c
