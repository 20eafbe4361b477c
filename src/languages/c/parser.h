// What the files of the parser share. Its interface is parse.h.
#pragma once

#include <map>

#include "languages/c/syntax.h"

namespace babyshark::c {

/// An error sets `failed_`, after which the input seems to have ended, so that every rule unwinds.
/// The innermost statement then becomes opaque, and parsing goes on after it.
class Parser {
 public:
  explicit Parser(const Lexemes& lexemes);

  std::optional<std::vector<Statement>> whole_program();
  std::optional<Expression> whole_expression();
  bool is_too_deep() const { return is_too_deep_; }

 private:
  using Names = std::map<std::string, Symbol, std::less<>>;

  struct Scope {
    enum class Kind { file, record, block, lambda };
    Kind kind;
    Names names = {};
  };

  /// Counts towards the bound on the depth of the tree while it lives.
  class Nesting {
   public:
    explicit Nesting(Parser& parser) : parser_(parser), depth_(parser.depth_) { deepen(); }
    ~Nesting() { parser_.depth_ = depth_; }
    void deepen();

   private:
    Parser& parser_;
    int depth_;
  };

  // parser.cpp
  void match_brackets();
  const Lexeme& lexeme(int at) const;
  const Lexeme& next() const { return lexeme(at_); }
  bool accept(std::string_view text);
  void expect(std::string_view text);
  /// Steps over one lexeme, or over a pair of brackets and all that is in them.
  void skip() { at_ = after(at_); }
  int after(int at) const;
  bool is_identifier(int at) const;
  bool is_type_keyword(int at) const;
  std::optional<Symbol> look_up(std::string_view name) const;
  bool is_variable(int at) const;
  void declare(int name, const Symbol& symbol);
  /// These look ahead. Each gives the end of what starts at `at`, or `at` if nothing does.
  int end_of_template_arguments(int at) const;
  int end_of_name(int at, int* last_word = nullptr) const;
  int end_of_type(int at) const;
  int end_of_pointers(int at) const;

  // parse_expressions.cpp
  Expression expression();
  Expression assignment();
  Expression binary(int least_precedence);
  Expression unary();
  bool starts_cast() const;
  Expression allocation();
  Expression postfix();
  Expression primary();
  Expression name();
  Expression list();
  Expression lambda();
  Expression node(Expression::Kind kind, int first, int mark) const;

  // parse_statements.cpp
  std::vector<Statement> statements(int end);
  Statement statement();
  void read_statement(Statement& statement);
  void skip_statement();
  Statement block();
  bool read_preamble(Statement& statement);
  void read_condition(Statement& statement);
  void read_for(Statement& statement);

  // parse_declarations.cpp
  bool starts_declaration(int at) const;
  void read_declaration(Statement& statement);
  void read_alias();
  Type type();
  void read_named_type(Type& type);
  void read_record(Type& type);
  void read_enum(Type& type);
  Declarator declarator(const Type& type);
  void read_initialiser(const Type& type, Declarator& declarator);
  void declare(const Declarator& declarator);

  // parse_functions.cpp
  /// The "(" of the parameters, if a function is declared here.
  std::optional<int> find_parameters() const;
  void read_function(Statement& statement, const Type& result, int parameters);
  std::vector<Declarator> parameters();
  void read_body(Function& function, Scope::Kind kind);

  const Lexemes& lexemes_;
  std::vector<int> partners_;  // For an opening bracket, the closing one. Otherwise 0.
  int at_ = 0;
  int depth_ = 0;
  bool is_too_deep_ = false;
  bool failed_ = false;
  bool hopeless_ = false;  // Nothing recovers from this failure.
  std::vector<Scope> scopes_ = {{Scope::Kind::file}};
  std::map<std::string, Type, std::less<>> types_;     // The learner's classes and aliases.
  std::map<std::string, Names, std::less<>> members_;  // By class.
};

}  // namespace babyshark::c
