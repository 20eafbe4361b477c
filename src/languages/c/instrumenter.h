// What the files of the instrumenter share. Its interface is instrument.h.
#pragma once

#include <map>
#include <set>

#include "languages/c/edits.h"
#include "languages/c/syntax.h"
#include "trace/events.h"

namespace babyshark::c {

/// Code that calls a function of tracer.h, up to its last argument: `value(7,`.
std::string open_call(std::string_view function, std::initializer_list<int> numbers);
/// The whole call: `value(7,x)`, or `event(7)`.
std::string tracer_call(std::string_view function, std::initializer_list<int> numbers,
                        std::string_view last = "");

/// A method that gives an int gives a site: the one that has the expression's value, or 0.
class Instrumenter {
 public:
  Instrumenter(std::string_view source, const Preprocessed& program,
               const std::set<int>& untraced_lines);

  std::string run(const std::vector<Statement>& program);

 private:
  /// Somewhere that a value is kept, whose container and key have been traced.
  struct Place {
    Span span;
    bool is_item = false;  // Of a container.
    std::string name = {};
    std::vector<int> operands = {};
  };

  /// What each new site is inside.
  struct Context {
    int function = 0;
    int loop = 0;
    int guard = 0;
    bool break_ends_loop = false;  // Rather than a switch.
    bool returns_number = false;
    bool has_block = false;  // Of the tracer's, which ends with the variables declared here.
  };

  // instrument.cpp
  int add_site(SiteKind kind, Span span, std::string name = {}, std::vector<int> operands = {});
  int add_constant(Span span, long long number);
  bool is_untraced(Span span) const;
  const std::string& word(int at) const { return lexemes_[at].text; }
  std::string variable_name(int at, const Symbol& symbol) const;

  // instrument_expressions.cpp
  /// For an expression that is no part of another.
  int whole_value(const std::optional<Expression>& expression);
  int value(const Expression& expression);
  int report(Span span, int site);
  int report_result(Span span, int site);
  int text_constant(const Expression& expression);
  std::optional<Place> place(const Expression& expression);
  int read(const Expression& expression, const Place& from);
  int add_write(const Place& to, std::optional<int> source);
  int prefix(const Expression& expression);
  int binary(const Expression& expression);
  int assignment(const Expression& expression);
  int update(const Expression& expression);
  int condition(const Expression& expression, bool as_value, std::optional<Span> whole = {},
                bool is_negated = false);
  std::vector<int> values(const std::vector<Expression>& expressions, std::size_t first = 0);

  // instrument_calls.cpp
  int call(const Expression& expression);
  int report_call(Span span, std::string name, std::vector<int> operands);
  int container(const Expression& expression);
  int scan(const Expression& expression, std::size_t first_target);
  std::optional<int> stream(const Expression& expression);
  int tie(const Expression& expression);
  std::string unpack(int record, int part, const Place& to, const std::string& code);

  // instrument_statements.cpp
  void statement(const Statement& statement);
  void block(const Statement& statement);
  void body(const Statement& statement, const std::string& first_code = "");
  void guard_with(const std::optional<Expression>& expression);
  void branch(const Statement& statement);
  void loop(const Statement& statement);
  void range_loop(const Statement& statement);
  int begin_loop(const Statement& statement);
  void exit(const Statement& statement);
  void function(const Function& function);

  // instrument_declarations.cpp
  void declaration(const Declaration& declaration, Span span);
  void record(const Record& record);
  /// These give code that reports the variable, as one expression, or nothing.
  std::string initialise(const Type& type, const Declarator& declarator);
  std::string initialise_by_default(const Type& type, const Declarator& declarator);
  std::string construct(const Type& type, const Declarator& declarator, std::vector<int> arguments);
  std::string report_variable(const Declarator& declarator, std::optional<int> source);

  std::string watch(const Declarator& declarator);
  std::string watch(const std::string& name, const std::string& code, bool is_local);

  std::string_view source_;
  const Lexemes& lexemes_;
  const std::set<int>& untraced_lines_;
  Edits edits_;
  std::vector<Site> sites_;
  std::map<std::string, int> labels_;  // Of the variables that are watched, with their ids.
  Context context_;
  int last_test_ = 0;
};

}  // namespace babyshark::c
