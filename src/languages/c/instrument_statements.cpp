#include "core/strings.h"
#include "languages/c/instrumenter.h"

namespace babyshark::c {
namespace {

constexpr const char* block_variable = "babyshark_tracer::Block babyshark_block;";
constexpr const char* loop_variable = "babyshark_tracer::Loop babyshark_loop;";

std::string round_code(int site) { return "babyshark_loop.round(" + as_text(site) + ")"; }

/// Most constructors only copy their arguments, and what they make is known by its contents.
bool only_assigns(const Statement& body) {
  return std::all_of(body.children.begin(), body.children.end(), [](const Statement& it) {
    return it.kind == Statement::Kind::expression &&
           it.expression->kind == Expression::Kind::assignment;
  });
}

}  // namespace

void Instrumenter::statement(const Statement& statement) {
  using Kind = Statement::Kind;
  const Context outside = context_;
  switch (statement.kind) {
    case Kind::opaque: break;
    case Kind::expression: whole_value(statement.expression); break;
    case Kind::declaration: declaration(*statement.declaration, statement.span); break;
    case Kind::function: function(*statement.function); break;
    case Kind::block: block(statement); break;
    case Kind::wrapper:
      context_.has_block = false;
      for (const Statement& child : statement.children) this->statement(child);
      break;
    case Kind::branch: branch(statement); break;
    case Kind::selection:
      whole_value(statement.expression);
      context_.break_ends_loop = false;
      body(statement.children[0]);
      break;
    case Kind::while_loop:
    case Kind::do_loop:
    case Kind::for_loop:
    case Kind::range_loop:
      if (is_untraced(statement.header)) {
        body(statement.children.back());
      } else if (statement.kind == Kind::range_loop) {
        range_loop(statement);
      } else {
        loop(statement);
      }
      break;
    case Kind::exit: exit(statement); break;
    case Kind::jump:
      if (const std::string& name = word(statement.span.first);
          context_.break_ends_loop || name == "continue") {
        const int site =
            add_site(SiteKind::jump, {statement.span.first, statement.span.end - 1}, name);
        edits_.wrap(statement.span, tracer_call("event", {site}) + ";", "");
      }
      break;
  }
  context_ = outside;
}

void Instrumenter::block(const Statement& statement) {
  const auto declares = [](const Statement& it) { return it.kind == Statement::Kind::declaration; };
  // No jump to a case may pass the start of a Block.
  const auto is_case = [&](const Statement& it) {
    return is_any_of(word(it.span.first), {"case", "default"});
  };
  const std::vector<Statement>& children = statement.children;
  context_.has_block = context_.function != 0 &&
                       std::any_of(children.begin(), children.end(), declares) &&
                       std::none_of(children.begin(), children.end(), is_case);
  for (const Statement& child : statement.children) this->statement(child);
  if (context_.has_block)
    edits_.wrap({children.front().span.first, children.back().span.end}, block_variable, "");
}

/// The braces let one statement become several.
void Instrumenter::body(const Statement& statement, const std::string& first_code) {
  context_.has_block = false;
  this->statement(statement);
  edits_.wrap(statement.span, "{" + first_code, "}");
}

void Instrumenter::guard_with(const std::optional<Expression>& expression) {
  if (!expression || is_untraced(expression->span)) return;
  condition(*expression, false);
  context_.guard = last_test_;
}

void Instrumenter::branch(const Statement& statement) {
  guard_with(statement.expression);
  for (const Statement& child : statement.children) body(child);
}

int Instrumenter::begin_loop(const Statement& statement) {
  const bool is_for = word(statement.span.first) == "for";
  const int end =
      statement.kind == Statement::Kind::do_loop ? statement.span.first + 1 : statement.header.end;
  context_.loop = add_site(SiteKind::round, {statement.span.first, end}, is_for ? "for" : "while");
  context_.break_ends_loop = true;
  return context_.loop;
}

void Instrumenter::loop(const Statement& statement) {
  const bool is_for = statement.kind == Statement::Kind::for_loop;
  context_.has_block = true;  // The Loop has one.
  if (is_for) this->statement(statement.children[0]);
  const std::string round = round_code(begin_loop(statement));
  const bool starts_in_body = statement.kind == Statement::Kind::do_loop || !statement.expression;
  if (statement.kind != Statement::Kind::do_loop) guard_with(statement.expression);
  if (!starts_in_body) edits_.wrap(statement.expression->span, round + ",", "");
  whole_value(statement.step);
  body(statement.children.back(), starts_in_body ? round + ";" : "");
  if (statement.kind == Statement::Kind::do_loop) guard_with(statement.expression);
  if (is_for) {
    // The first clause becomes a statement in front of the loop, where others can follow it.
    edits_.erase({statement.span.first, statement.header.first + 1});
    edits_.wrap(statement.children[0].span, "", "for(;");
  }
  edits_.wrap(statement.span, std::string("{") + loop_variable, "}");
}

/// The loop takes a reference, which shows where the item is, and the variable is made from that.
void Instrumenter::range_loop(const Statement& statement) {
  const Declarator& variable = statement.declaration->declarators[0];
  const Span declared = {statement.header.first + 1, variable.span.end};
  const int range = value(*statement.expression);
  std::string code = round_code(begin_loop(statement)) + ";";
  const int item = add_site(SiteKind::item, variable.span, "", {range});
  code += spell(lexemes_, declared) + "=" + tracer_call("value", {item}, "babyshark_item") + ";";
  context_.has_block = true;
  code += report_variable(variable, item) + ";" + block_variable + watch(variable) + ";";
  edits_.erase(declared);
  edits_.replace(declared.first, "auto&& babyshark_item");
  body(statement.children[0], code);
  edits_.wrap(statement.span, std::string("{") + loop_variable, "}");
}

void Instrumenter::exit(const Statement& statement) {
  std::vector<int> result;
  if (statement.expression) result = {whole_value(statement.expression)};
  const Span span = statement.span;
  const int site = add_site(SiteKind::leave, {span.first, span.end - 1}, "", result);
  if (!statement.expression && context_.returns_number) edits_.replace(span.first, "return 0");
  edits_.wrap(span, "babyshark_frame.leave(" + as_text(site) + ");", "");
}

void Instrumenter::function(const Function& function) {
  const Span span = function.body.span;
  if (function.is_constexpr || (function.is_constructor && only_assigns(function.body))) return;
  const Context outside = context_;
  const int outer_test = last_test_;
  const int enter = add_site(SiteKind::enter, function.head, function.name);
  context_ = {.function = enter, .returns_number = function.returns_number};

  std::string parameters;
  if (function.has_this && !function.is_constructor) {
    const int site = add_site(SiteKind::param, function.head, "this");
    sites_.back().text = "*this";
    parameters += tracer_call("value", {site}, "*this") + ";" + watch("this", "*this", true) + ";";
  }
  for (const Declarator& parameter : function.parameters) {
    if (parameter.name < 0 || is_untraced({span.first, span.first + 1})) {
      parameters += tracer_call("unknown", {add_site(SiteKind::param, function.head)}) + ";";
      continue;
    }
    const std::string& name = word(parameter.name);
    const int site = add_site(SiteKind::param, {parameter.name, parameter.name + 1}, name);
    const int rank = parameter.symbol.variable_rank;
    parameters += rank > 0
                      ? tracer_call("array", {site}, name + "," + as_text(rank)) + ";"
                      : tracer_call("value", {site}, name) + ";" + watch(name, name, true) + ";";
  }
  statement(function.body);

  const Span closing = {span.end - 1, span.end};
  const int end = add_site(SiteKind::leave, closing, "end");
  edits_.wrap({span.first, span.first + 1}, "",
              "babyshark_tracer::Frame babyshark_frame(" + as_text(enter) + "," + as_text(end) +
                  ");" + parameters);
  // C lets a function reach its end if the result is not used, and C++ does not.
  if (function.returns_number) edits_.wrap(closing, "return 0;", "");
  if (function.has_implicit_int) edits_.wrap(function.head, "int ", "");
  context_ = outside;
  last_test_ = outer_test;
}

}  // namespace babyshark::c
