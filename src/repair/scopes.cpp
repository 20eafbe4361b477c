// Edits for a name that means another variable than the learner thinks.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

/// The plain names that a Python function assigns to, each with the token where it first does. For
/// null, those of the module.
std::map<std::string, int> assigned_in(const Code& code, const Statement* function) {
  std::map<std::string, int> names;
  for (const Statement& statement : code.statements) {
    const Span span = statement.span;

    if (statement.kind != Statement::Kind::simple ||
        code.enclosing(span.first, Statement::Kind::function) != function)
      continue;
    for (const Span target : targets_of(code, span)) {
      if (target.size() == 1) names.emplace(code.text(target), target.first);
    }
  }
  return names;
}

/// In Python, assigning to a name makes it the function's own.
void declare_outer_names(Proposals& out, const Statement& function) {
  const Code& code = out.code;
  if (function.blocks[0]->statements.empty()) return;
  std::map<std::string, int> own = assigned_in(code, &function);
  for (int at = function.span.first; at < function.span.end; ++at) {
    const Statement& statement = code.statement_at(at);
    if (&statement == &function || code.is(statement.span.first, {"global", "nonlocal"}))
      own.erase(as_text(code[at].text));
  }
  const Statement* const outer =
      function.parent() != nullptr
          ? code.enclosing(function.parent()->span.first, Statement::Kind::function)
          : nullptr;
  const std::map<std::string, int> outside = assigned_in(code, outer);
  std::map<int, std::vector<std::string>> by_line;
  for (const auto& [name, at] : own) {
    if (outside.contains(name)) by_line[code[at].line].push_back(name);
  }
  const auto declare = [&](int line, const std::vector<std::string>& names) {
    const std::size_t count = out.edits.size();
    out.add(Cause::Kind::missing_global, Odds::likely,
            {{Change::Kind::insert_before,
              function.blocks[0]->statements[0],
              {},
              (outer != nullptr ? "nonlocal " : "global ") + join(names, ", ")}});
    if (out.edits.size() > count) out.edits.back().line = line;
  };
  std::vector<std::string> all;
  for (const auto& [line, names] : by_line) {
    declare(line, names);
    all.insert(all.end(), names.begin(), names.end());
  }
  if (by_line.size() > 1) declare(by_line.begin()->first, all);
}

/// As `int size = 2;` does inside a function, where there is a `size` outside.
void stop_hiding(Proposals& out, const Statement& declaration) {
  const Code& code = out.code;
  const int equals = code.find(declaration.span, {"="});
  const Span name = {equals - 1, equals};
  const Statement* const parent = declaration.parent();
  if (equals < declaration.span.end && parent != nullptr && declaration.block->runs &&
      declaration.values.size() == 1 && code.is_name(name.first) && !code.is(equals + 1, {"{"}) &&
      out.names.is_visible(name, parent->span.first))
    out.replace(Cause::Kind::hidden_variable, Odds::likely, {declaration.span.first, equals},
                code.text(name));
}

/// A reader takes in more than it is asked for, so a second one finds nothing left.
void share_reader(Proposals& out) {
  const Code& code = out.code;
  std::vector<Span> readers;
  for (int at = 0; at < code.size(); ++at) {
    if (code.key({at, std::min(at + 7, code.size())}) == "newScanner(System.in)")
      readers.push_back({at, at + 7});
  }
  if (readers.size() != 2) return;
  const auto name_of = [&](Span reader) {
    return code.is(reader.first - 1, {"="}) && code.is(reader.end, {";"})
               ? code.text({reader.first - 2, reader.first - 1})
               : "";
  };
  const Statement& first = code.statement_at(readers[0].first);
  const Statement& second = code.statement_at(readers[1].first);
  if (!name_of(readers[0]).empty()) {
    out.replace(Cause::Kind::second_reader, Odds::evident, readers[1], name_of(readers[0]));
  } else if (!name_of(readers[1]).empty()) {
    out.add(Cause::Kind::second_reader, Odds::evident,
            {out.replacement(readers[0], name_of(readers[1])),
             {Change::Kind::insert_before, &first, {}, out.lines_of(second)},
             removal(second)});
  }
}

}  // namespace

void propose_scopes(Proposals& out) {
  for (const Statement& statement : out.code.statements) {
    if (out.code.is_python() && statement.kind == Statement::Kind::function)
      declare_outer_names(out, statement);
    if (!out.code.is_python() && statement.kind == Statement::Kind::declaration)
      stop_hiding(out, statement);
  }
  share_reader(out);
}

}  // namespace babyshark::repair
