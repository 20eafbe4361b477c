#include "core/strings.h"
#include "languages/c/constants.h"
#include "languages/c/instrumenter.h"
#include "languages/c/sites.h"

namespace babyshark::c {
namespace {

constexpr std::size_t longest_string = 24;

bool is_logical(std::string_view mark) { return is_any_of(mark, {"&&", "||", "and", "or"}); }
bool is_negation(std::string_view mark) { return mark == "!" || mark == "not"; }

bool holds_value(const Symbol& symbol) {
  return symbol.kind == Symbol::Kind::local || symbol.kind == Symbol::Kind::global ||
         symbol.kind == Symbol::Kind::field;
}

}  // namespace

int Instrumenter::whole_value(const std::optional<Expression>& expression) {
  return expression && !is_untraced(expression->span) ? value(*expression) : 0;
}

int Instrumenter::value(const Expression& expression) {
  using Kind = Expression::Kind;
  const Span span = expression.span;
  const std::vector<Expression>& parts = expression.parts;
  // A literal is never wrapped, so 0 can still be a null pointer.
  if (const std::optional<long long> number = constant_value(lexemes_, expression))
    return add_constant(span, *number);
  if (const std::optional<Place> from = place(expression)) return read(expression, *from);
  switch (expression.kind) {
    case Kind::literal:
    case Kind::name: return text_constant(expression);
    case Kind::group:
    case Kind::cast: return value(parts[0]);
    case Kind::prefix: return prefix(expression);
    case Kind::postfix: return update(expression);
    case Kind::binary: return binary(expression);
    case Kind::assignment: return assignment(expression);
    case Kind::call: return call(expression);
    case Kind::list: return add_site(SiteKind::list, span, "", values(parts));
    case Kind::conditional:
      condition(parts[0], false);
      return report_result(span, add_site(SiteKind::choice, span, "", values(parts, 1)));
    case Kind::lambda: function(*expression.lambda); return 0;
    default: return 0;
  }
}

std::vector<int> Instrumenter::values(const std::vector<Expression>& expressions,
                                      std::size_t first) {
  std::vector<int> sites;
  for (std::size_t at = first; at < expressions.size(); ++at)
    sites.push_back(value(expressions[at]));
  return sites;
}

int Instrumenter::report(Span span, int site) {
  edits_.wrap(span, open_call("value", {site}), ")");
  return site;
}

/// For what may be void.
int Instrumenter::report_result(Span span, int site) {
  edits_.wrap(span, "babyshark_tracer::result((",
              ",babyshark_tracer::Call{" + as_text(site) + "}))");
  return site;
}

/// For a literal that is no whole number, and a name that is no variable.
int Instrumenter::text_constant(const Expression& expression) {
  const std::string& text = word(expression.mark);
  const auto add = [&](std::string name) {
    return add_site(SiteKind::constant, expression.span, std::move(name));
  };
  if (text == "NULL" || text == "nullptr") return add("n");
  if (text == "endl") return add("\"?");
  if (expression.kind == Expression::Kind::name) return 0;
  if (!text.starts_with('"')) return add("_");
  std::string name = "\"";
  for (std::size_t at = 1; at + 1 < text.size() && name.size() <= longest_string; ++at) {
    const bool is_control = text[at] == '\\' && !has("\"'\\", text.substr(++at, 1));
    name += is_control || text[at] <= ' ' || text[at] > '~' ? '?' : text[at];
  }
  return add(name);
}

std::optional<Instrumenter::Place> Instrumenter::place(const Expression& expression) {
  using Kind = Expression::Kind;
  const Span span = expression.span;
  const std::vector<Expression>& parts = expression.parts;
  const auto last_name = [&] {
    int at = span.end - 1;
    while (at > span.first && !lexemes_[at].is_name()) --at;
    return word(at);
  };
  switch (expression.kind) {
    case Kind::group: return place(parts[0]);
    case Kind::name:
      if (!expression.symbol || !holds_value(*expression.symbol)) return std::nullopt;
      return Place{.span = span, .name = variable_name(expression.mark, *expression.symbol)};
    case Kind::index: return Place{.span = span, .is_item = true, .operands = values(parts)};
    case Kind::member: value(parts[0]); return Place{.span = span, .name = word(expression.mark)};
    case Kind::prefix:
      if (word(expression.mark) != "*") return std::nullopt;
      value(parts[0]);
      return Place{.span = span, .name = last_name()};
    case Kind::call:
      if (parts.size() != 2 || word(parts[0].mark) != "get" || word(parts[0].mark + 1) != "<")
        return std::nullopt;
      value(parts[1]);
      return Place{.span = span, .name = last_name()};
    default: return std::nullopt;
  }
}

int Instrumenter::read(const Expression& expression, const Place& from) {
  const int site =
      add_site(from.is_item ? SiteKind::load : SiteKind::read, from.span, from.name, from.operands);
  const Expression* root = &ungrouped(expression);
  int indexes = 0;
  for (; root->kind == Expression::Kind::index; ++indexes) root = &ungrouped(root->parts[0]);
  const Symbol symbol = root->symbol.value_or(Symbol{});
  const int rank = symbol.variable_rank - indexes;
  const std::string& name = word(root->mark);
  if (rank > 0 && indexes == 0) {
    edits_.wrap(from.span, "(" + open_call("array", {site}) + name + "," + as_text(rank) + "),",
                ")");
  } else if (rank > 0) {
    // A row of an array of variable length decays to a pointer, whose type has to be spelt out.
    std::string first_item = name;
    for (int i = 0; i <= indexes; ++i) first_item += "[0]";
    edits_.wrap(from.span, "((__typeof__(&" + first_item + "))" + open_call("array", {site}),
                "," + as_text(rank) + "))");
  } else {
    if (!symbol.has_address) edits_.wrap(from.span, "(decltype(" + name + "))", "");
    report(from.span, site);
  }
  return site;
}

int Instrumenter::add_write(const Place& to, std::optional<int> source) {
  std::vector<int> operands = to.operands;
  if (source || to.is_item) operands.push_back(source.value_or(0));
  return add_site(to.is_item ? SiteKind::store : SiteKind::write, to.span, to.name, operands);
}

int Instrumenter::prefix(const Expression& expression) {
  const std::string& mark = word(expression.mark);
  const Expression& operand = expression.parts[0];
  if (mark == "++" || mark == "--") return update(expression);
  if (mark == "+") return value(operand);
  if (mark == "&") {
    // It is not read, as it may be one past the end of an array.
    const bool is_name = ungrouped(operand).kind == Expression::Kind::name;
    if (!is_name && !place(operand)) value(operand);
    return 0;
  }
  if (is_negation(mark)) return condition(expression, true);
  const Span span = expression.span;
  return report(span,
                add_site(SiteKind::arith, span, mark == "-" ? "neg" : mark, {value(operand)}));
}

int Instrumenter::binary(const Expression& expression) {
  const std::string& mark = word(expression.mark);
  if (is_logical(mark)) return condition(expression, true);
  if (const std::optional<int> site = stream(expression)) return *site;
  const std::vector<int> operands = values(expression.parts);
  if (mark == ",") return operands[1];
  const bool compares = is_any_of(mark, {"<", "<=", ">", ">=", "==", "!="});
  const SiteKind kind = compares ? SiteKind::compare : SiteKind::arith;
  return report(expression.span, add_site(kind, expression.span, mark, operands));
}

int Instrumenter::assignment(const Expression& expression) {
  if (word(expression.mark) != "=") return update(expression);
  const Expression& target = expression.parts[0];
  if (target.kind == Expression::Kind::call && word(target.parts[0].mark) == "tie")
    return tie(expression);
  std::optional<Place> to = place(target);
  if (!to) {
    value(target);  // Such as `v.back()`.
    to = Place{.span = target.span};
  }
  const int source = value(expression.parts[1]);
  return report(expression.span, add_write(*to, source));
}

/// `x += y`, `++x` or `x++`.
int Instrumenter::update(const Expression& expression) {
  const std::string& mark = word(expression.mark);
  const Expression& target = expression.parts[0];
  const std::optional<Place> to = place(target);
  const int old = to ? read(target, *to) : value(target);
  const bool has_operand = expression.parts.size() == 2;
  const int operand = has_operand ? value(expression.parts[1])
                                  : add_constant({expression.mark, expression.mark + 1}, 1);
  const int arith =
      add_site(SiteKind::arith, expression.span, mark.substr(0, mark.size() - 1), {old, operand});
  const int write = add_write(to.value_or(Place{.span = target.span}), arith);
  if (expression.kind != Expression::Kind::postfix) {
    edits_.wrap(expression.span, open_call("updated", {arith, write}), ")");
    return write;
  }
  edits_.replace(expression.mark, "");
  edits_.wrap(expression.span, open_call(mark == "++" ? "increment" : "decrement", {arith, write}),
              ")");
  return old;
}

/// Makes a test of each part. The whole has a site only if it is wanted `as_value`.
int Instrumenter::condition(const Expression& expression, bool as_value, std::optional<Span> whole,
                            bool is_negated) {
  if (!whole) whole = expression.span;
  const Expression& inner = ungrouped(expression);
  const std::string& mark = word(inner.mark);
  const bool negates = inner.kind == Expression::Kind::prefix && is_negation(mark);
  if (negates || (inner.kind == Expression::Kind::binary && is_logical(mark))) {
    std::vector<int> operands;
    operands.reserve(inner.parts.size());
    for (const Expression& part : inner.parts)
      operands.push_back(condition(part, as_value, whole, is_negated != negates));
    if (!as_value) return 0;
    return report(inner.span, add_site(negates ? SiteKind::arith : SiteKind::choice, inner.span,
                                       negates ? "not" : "", operands));
  }
  const int part = value(inner);
  last_test_ = add_site(SiteKind::test, inner.span, is_negated ? "not" : "", {part});
  sites_.back().text = text_of(source_, lexemes_, *whole);
  edits_.wrap(inner.span, open_call("test", {last_test_}) + "static_cast<bool>((", ")))");
  return part;
}

}  // namespace babyshark::c
