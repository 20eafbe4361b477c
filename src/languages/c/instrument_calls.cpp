// Calls, and the parts of the standard library that read, print or unpack.
#include "core/strings.h"
#include "languages/c/constants.h"
#include "languages/c/instrumenter.h"

namespace babyshark::c {
namespace {

/// How many of the function's first arguments stand for a whole container.
std::size_t container_arguments(std::string_view function) {
  if (is_any_of(function, {"memcpy", "memmove"})) return 2;
  const bool takes_range =
      is_any_of(function, {"sort",        "stable_sort", "partial_sort", "nth_element", "qsort",
                           "min_element", "max_element", "make_heap",    "push_heap",   "pop_heap",
                           "reverse",     "find",        "find_if",      "count",       "count_if",
                           "accumulate",  "memset",      "fill",         "fill_n",      "copy",
                           "copy_n"});
  return takes_range ? 1 : 0;
}

}  // namespace

int Instrumenter::report_call(Span span, std::string name, std::vector<int> operands) {
  const int site = add_site(SiteKind::call, span, std::move(name), std::move(operands));
  // The comma is inside an argument, as GCC turns `(a, f()) + (b, g())` into `a, b, f() + g()`.
  edits_.wrap(span, tracer_call("call", {site}) + ",", "");
  return report_result(span, site);
}

int Instrumenter::call(const Expression& expression) {
  const std::vector<Expression>& parts = expression.parts;
  const Expression& callee = parts[0];
  std::string name = lexemes_[callee.mark].is_name() ? word(callee.mark) : "";
  const bool is_free = callee.kind == Expression::Kind::name && !callee.symbol;
  std::vector<int> operands;
  std::size_t at = 1;
  if (callee.kind == Expression::Kind::member) {
    if (const int receiver = value(callee.parts[0]); receiver != 0) operands.push_back(receiver);
  } else if (callee.kind != Expression::Kind::name) {
    value(callee);
  } else if (is_free && is_any_of(name, {"scanf", "scanf_s", "fscanf", "sscanf"})) {
    return scan(expression, name.starts_with("scanf") ? 2 : 3);
  } else if (is_free && is_any_of(name, {"printf", "printf_s", "puts", "putchar"})) {
    name = "print";
  } else if (is_free && name == "fprintf" && parts.size() > 1) {
    name = word(parts[at++].mark) == "stdout" ? "print" : "error";
  }
  const bool is_own_method = callee.kind == Expression::Kind::member
                                 ? word(callee.parts[0].mark) == "this"
                                 : callee.symbol && callee.symbol->kind == Symbol::Kind::method;
  if (is_own_method) {
    operands = {add_site(SiteKind::read, callee.span, "this")};
    sites_.back().text = "*this";
  }

  for (; at < parts.size(); ++at) {
    const bool is_container = is_free && at <= container_arguments(name);
    operands.push_back(is_container ? container(parts[at]) : value(parts[at]));
  }
  if (is_own_method)
    edits_.wrap(expression.span, "(" + tracer_call("value", {operands[0]}, "*this") + ",", ")");
  const int site = report_call(expression.span, name, operands);
  if (is_free && is_any_of(name, {"malloc", "calloc", "realloc"}))
    edits_.wrap(expression.span, "babyshark_tracer::AnyPointer{", "}");
  return site;
}

/// The site of `v` in `v.begin()`, `begin(v)`, `v + 1` or `&v[0][0]`.
int Instrumenter::container(const Expression& expression) {
  using Kind = Expression::Kind;
  const std::vector<Expression>& parts = expression.parts;
  const std::string& mark = word(expression.mark);
  if (expression.kind == Kind::group || expression.kind == Kind::cast) return container(parts[0]);
  if (expression.kind == Kind::binary && mark == "+") {
    const int site = container(parts[0]);
    value(parts[1]);
    return site;
  }
  if (expression.kind == Kind::prefix && mark == "&") {
    const Expression* whole = parts.data();
    for (; whole->kind == Kind::index; whole = whole->parts.data()) {
      if (whole != parts.data() && constant_value(lexemes_, whole->parts[1]) != 0) break;
      value(whole->parts[1]);
    }
    return value(*whole);
  }
  if (expression.kind == Kind::call &&
      is_any_of(word(parts[0].mark), {"begin", "rbegin", "data"})) {
    if (parts[0].kind == Kind::member && parts.size() == 1) return value(parts[0].parts[0]);
    if (parts[0].kind == Kind::name && parts.size() == 2) return value(parts[1]);
  }
  return value(expression);
}

int Instrumenter::scan(const Expression& expression, std::size_t first_target) {
  for (std::size_t at = first_target; at < expression.parts.size(); ++at) {
    const Expression& pointer = ungrouped(expression.parts[at]);
    std::optional<Place> to;
    if (pointer.kind == Expression::Kind::prefix && word(pointer.mark) == "&")
      to = place(pointer.parts[0]);
    if (pointer.kind == Expression::Kind::binary && word(pointer.mark) == "+")
      to = Place{.span = pointer.span, .is_item = true, .operands = values(pointer.parts)};
    if (to)
      edits_.wrap(pointer.span, open_call("scan_target", {add_write(*to, std::nullopt)}), ")");
  }
  edits_.wrap(expression.span, open_call("scanned", {}), ")");
  return report_call(expression.span, "scanf", {});
}

/// For `cin >> a >> b` and `cout << a << b`. Empty for any other expression.
std::optional<int> Instrumenter::stream(const Expression& expression) {
  const std::string& mark = word(expression.mark);
  if (mark != "<<" && mark != ">>") return std::nullopt;
  std::vector<const Expression*> items;
  const Expression* left = &expression;
  for (; left->kind == Expression::Kind::binary && word(left->mark) == mark;
       left = left->parts.data())
    items.insert(items.begin(), &left->parts[1]);
  const std::string& name = word(left->mark);
  const bool is_stream =
      left->symbol ? left->symbol->is_stream : is_any_of(name, {"cin", "cout", "cerr", "clog"});
  if (left->kind != Expression::Kind::name || !is_stream) return std::nullopt;

  std::vector<int> operands;
  for (const Expression* item : items) {
    if (mark == "<<") {
      operands.push_back(value(*item));
    } else if (const std::optional<Place> to = place(*item)) {
      edits_.wrap(item->span, open_call("input", {add_write(*to, std::nullopt)}), ")");
    }
  }
  if (mark == ">>") return 0;
  return report_call(expression.span,
                     name == "cout" ? "print"
                     : left->symbol ? "write"
                                    : "error",
                     operands);
}

/// `tie(a, b) = record`. Each target is evaluated again to be reported, so one that might have a
/// side effect is left out.
int Instrumenter::tie(const Expression& expression) {
  const int record = value(expression.parts[1]);
  const std::vector<Expression>& targets = expression.parts[0].parts;
  std::string code;
  for (std::size_t at = 1; at < targets.size(); ++at) {
    const Span span = targets[at].span;
    const bool is_plain =
        std::none_of(&lexemes_[span.first], &lexemes_[span.end], [](const Lexeme& it) {
          return is_any_of(it.text, {"(", "++", "--"}) || it.text.ends_with('=');
        });
    const int part = static_cast<int>(at) - 1;
    if (const std::optional<Place> to = is_plain ? place(targets[at]) : std::nullopt) {
      code += "," + unpack(record, part, *to, edits_.take(span));
    } else {
      code += "," + tracer_call("skip_part", {part});
    }
  }
  edits_.wrap(expression.span, "(", code + ")");
  return 0;
}

/// Code that reports that the place, which `code` evaluates, has been given a part of the record.
std::string Instrumenter::unpack(int record, int part, const Place& to, const std::string& code) {
  const int load = add_site(SiteKind::load, to.span, as_text(part), {record});
  return tracer_call("unpacked", {load, part, add_write(to, load)}, code);
}

}  // namespace babyshark::c
