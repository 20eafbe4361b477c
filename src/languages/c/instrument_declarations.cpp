#include "core/strings.h"
#include "languages/c/constants.h"
#include "languages/c/instrumenter.h"

namespace babyshark::c {

void Instrumenter::declaration(const Declaration& declaration, Span span) {
  const Type& type = declaration.type;
  if (type.has_body && type.record) record(*type.record);
  if (type.is_elsewhere) return;
  std::string reports;
  for (const Declarator& declarator : declaration.declarators) {
    if (is_untraced(declarator.span)) continue;
    std::vector<std::string> parts = {initialise(type, declarator), watch(declarator)};
    std::erase(parts, "");
    const std::string code = join(parts, ",");
    if (code.empty()) continue;
    // Outside a function only a declaration can run code. A static one runs once, as it should.
    reports +=
        declarator.symbol.kind == Symbol::Kind::local
            ? code + ";"
            : "static int babyshark_" + as_text(declarator.span.first) + "=(" + code + ",0);";
    // `int a = 1, b = a;` is split, so that `a` is written before it is read.
    if (word(declarator.span.end) == "," && !type.has_body) {
      edits_.replace(declarator.span.end, ";" + reports + spell(lexemes_, type.span));
      reports.clear();
    }
  }
  edits_.wrap(span, "", reports);
}

void Instrumenter::record(const Record& record) {
  for (const Statement& member : record.members) {
    if (member.function) function(*member.function);
    const Type* const type = member.declaration ? &member.declaration->type : nullptr;
    if (type != nullptr && type->has_body && type->record) this->record(*type->record);
  }
  const Span closing = {record.closing_brace, record.closing_brace + 1};
  if (!record.can_have_methods || is_untraced(closing)) return;
  std::string code = "public:void babyshark_fields(babyshark_tracer::Fields babyshark)const{";
  std::string_view separator;
  for (const Declarator& field : record.fields) {
    if (field.name < 0) continue;
    code += "babyshark(" + word(field.name) + ",\"" + std::string(std::exchange(separator, ", ")) +
            word(field.name) + "=\");";
  }
  edits_.wrap(closing, code + "}", "");
}

std::string Instrumenter::initialise(const Type& type, const Declarator& declarator) {
  if (declarator.name > 0 && word(declarator.name - 1) == "::") return "";  // It may be private.
  if (!declarator.initialiser) return initialise_by_default(type, declarator);
  const Expression* given = &*declarator.initialiser;
  const bool is_simple = declarator.rank == 0 &&
                         (declarator.is_pointer || declarator.is_reference ||
                          type.shape == Type::Shape::number || type.shape == Type::Shape::deduced);
  if (is_simple && given->kind == Expression::Kind::list) {
    if (given->parts.empty()) return report_variable(declarator, add_constant(given->span, 0));
    if (given->parts.size() == 1) given = given->parts.data();
  } else if (declarator.style == Declarator::Style::parentheses && !type.is_constexpr) {
    return construct(type, declarator, values(given->parts));
  }

  if (type.is_constexpr || declarator.symbol.is_constant) {
    // The initialiser has to stay a constant expression, so a copy of it is traced afterwards.
    if (!is_constant(lexemes_, *given)) return report_variable(declarator, 0);
    const int source = value(*given);
    const std::string copy = edits_.take(given->span);
    if (given->kind == Expression::Kind::list) {
      const bool is_literal = !has(copy, "babyshark_tracer");
      return report_variable(declarator, is_literal ? source : 0);
    }
    return "(void)(" + copy + ")," + report_variable(declarator, source);
  }

  const int source = value(*given);
  // C converts void* to any pointer.
  if (declarator.is_pointer && declarator.rank == 0 && !declarator.is_reference &&
      type.shape != Type::Shape::deduced && given->kind == Expression::Kind::name) {
    edits_.wrap(given->span, "(decltype(" + word(declarator.name) + "))", "");
  }
  const bool is_new = source == 0 && (declarator.rank > 0 || type.shape == Type::Shape::container);
  return report_variable(declarator, is_new ? std::nullopt : std::optional(source));
}

std::string Instrumenter::initialise_by_default(const Type& type, const Declarator& declarator) {
  if (declarator.name < 0) return "";
  if (declarator.rank > 0 || (type.shape == Type::Shape::container && !declarator.is_pointer))
    return report_variable(declarator, std::nullopt);
  const Span name = {declarator.name, declarator.name + 1};
  if (type.record && !declarator.is_pointer) {
    const std::vector<Declarator>& fields = type.record->fields;
    if (type.record->has_constructor) return construct(type, declarator, {});
    if (std::any_of(fields.begin(), fields.end(), [](auto& it) { return it.initialiser; })) {
      std::vector<int> defaults;
      for (const Declarator& field : fields) {
        const auto number =
            field.initialiser ? constant_value(lexemes_, *field.initialiser) : std::nullopt;
        defaults.push_back(number ? add_constant(field.initialiser->span, *number) : 0);
      }
      return report_variable(declarator, add_site(SiteKind::list, name, "", defaults));
    }
  }
  if (declarator.symbol.kind == Symbol::Kind::local) return "";
  return report_variable(declarator, add_constant(name, 0));
}

/// `Fish f(a, b);` is reported as `f = Fish(a, b)`, once it has been made.
std::string Instrumenter::construct(const Type& type, const Declarator& declarator,
                                    std::vector<int> arguments) {
  if (declarator.name < 0) return "";
  const int site = add_site(SiteKind::call, declarator.span, type.name, std::move(arguments));
  return tracer_call("call", {site}) + "," +
         tracer_call("report", {site}, word(declarator.name) + ",false") + "," +
         report_variable(declarator, site);
}

std::string Instrumenter::report_variable(const Declarator& declarator, std::optional<int> source) {
  const auto place_of = [&](int name) {
    return Place{.span = {name, name + 1}, .name = variable_name(name, declarator.symbol)};
  };
  if (declarator.name < 0) {
    std::vector<std::string> parts;
    for (const int name : declarator.bindings) {
      const int part = static_cast<int>(parts.size());
      parts.push_back(unpack(source.value_or(0), part, place_of(name), word(name)));
    }
    return join(parts, ",");
  }
  const int site = add_write(place_of(declarator.name), source);
  const std::string& name = word(declarator.name);
  const int rank = declarator.symbol.variable_rank;
  return rank > 0 ? tracer_call("array", {site}, name + "," + as_text(rank))
                  : tracer_call("report", {site}, name + ",true");
}

std::string Instrumenter::watch(const Declarator& declarator) {
  const bool is_local = declarator.symbol.kind == Symbol::Kind::local;
  const int rank = declarator.symbol.variable_rank;
  if ((is_local && !context_.has_block) || rank > 2 || declarator.symbol.is_stream ||
      (declarator.name > 0 && word(declarator.name - 1) == "::"))
    return "";
  std::vector<std::string> calls;
  for (const int at : declarator.name >= 0 ? std::vector{declarator.name} : declarator.bindings) {
    // An array of variable length is given by its first item and its lengths.
    std::string item = word(at), lengths;
    for (int i = 0; i < rank; ++i, item += "[0]")
      lengths.append(",sizeof ").append(item).append("/sizeof ").append(item).append("[0]");
    calls.push_back(watch(word(at), item + lengths, is_local));
  }
  return join(calls, ",");
}

std::string Instrumenter::watch(const std::string& name, const std::string& code, bool is_local) {
  const std::string function =
      is_local && context_.function != 0 ? sites_[context_.function - 1].name : "";
  const std::string label = (!is_local ? "-" : function.empty() ? "lambda" : function) + " " + name;
  const int id = labels_.emplace(label, static_cast<int>(labels_.size())).first->second;
  return tracer_call("watch", {id}, '"' + label + "\"," + code);
}

}  // namespace babyshark::c
