#include "repair/proposals.h"

#include "core/strings.h"

namespace babyshark::repair {

namespace {

/// In a schema, a new local would hide the outer variable from all of its function, switch or not.
bool assigns_safely(const Proposals& out, const std::vector<Change>& changes) {
  const Code& code = out.code;
  if (changes[0].kind == Change::Kind::remove) return true;
  const Statement& statement = *changes[0].statement;
  const bool replaces = changes[0].kind == Change::Kind::replace;
  if (replaces && !statement.blocks.empty()) return true;
  std::map<Span, std::string> parts;
  for (const Change& change : changes) parts[change.span] = change.text;
  const std::string text = replaces ? out.lines_of(statement, parts) : changes[0].text;
  const Code changed(text, code.spelling);
  if (!changed.is_understood()) return true;
  const Span whole = changed.statements[0].span;
  if (changed.find(whole, {"+="}) < whole.end && changed.find(whole, {"=", ","}) < whole.end)
    return false;
  std::vector<Span> targets;
  for (const Statement& each : changed.statements) {
    for (const Span target :
         each.blocks.empty() ? targets_of(changed, each.span) : std::vector<Span>())
      targets.push_back(target);
  }
  return std::all_of(targets.begin(), targets.end(), [&](Span target) {
    return changed.operand_at(std::min(target.first, changed.size() - 1)) == target &&
           !changed.is_number(target.first) &&
           (target.size() > 1 ||
            out.names.can_assign(changed[target.first].text, statement.span.first));
  });
}

/// Whether what follows it can never run, which Java refuses.
bool never_ends(const Code& code, const Statement& statement) {
  if (statement.kind == Statement::Kind::loop)
    return statement.conditions.size() == 1 &&
           code.key(statement.conditions[0]) == code.spelling.yes &&
           !has(code.key(statement.span), "break");
  if (statement.kind != Statement::Kind::branch) return statement.kind == Statement::Kind::jump;
  return statement.blocks.size() > statement.conditions.size() &&
         std::all_of(statement.blocks.begin(), statement.blocks.end(), [&](const Block* block) {
           return !block->statements.empty() && never_ends(code, *block->statements.back());
         });
}

}  // namespace

bool Proposals::is_used(const Statement& statement) const {
  const Statement* const function = code.enclosing(statement.span.first, Statement::Kind::function);
  if (function == nullptr) return true;
  const int name = code.find(function->span, {"("}) - 1;
  const bool is_called_for_us =
      code.is(name, {"main", "run", "compare", "compareTo", "equals", "hashCode", "operator"}) ||
      code[name].text.starts_with("__");
  return !code.is_name(name) || names.count(code[name].text) > 1 || is_called_for_us;
}

void Proposals::add(Cause::Kind kind, Odds odds, std::vector<Change> changes) {
  if (changes.empty() || !is_used(*changes[0].statement)) return;
  if (code.is_python() && !assigns_safely(*this, changes)) return;
  for (const Change& change : changes) {
    if (change.kind == Change::Kind::insert_after && never_ends(code, *change.statement)) return;
  }
  const Change& first = changes[0];
  const bool is_at_end = first.kind == Change::Kind::insert_after;
  const int shown = first.span.size() > 0 ? first.span.first
                    : is_at_end ? code.statement_at(first.statement->span.end - 1).span.first
                                : first.statement->span.first;
  edits.push_back({kind, odds, std::move(changes), code[shown].line});
}

Change Proposals::replacement(Span span, std::string text) const {
  return {Change::Kind::replace, &code.statement_at(span.first), span, std::move(text)};
}

void Proposals::replace(Cause::Kind kind, Odds odds, Span span, std::string text) {
  if (span.size() > 0 && text != code.text(span))
    add(kind, odds, {replacement(span, std::move(text))});
}

void Proposals::insert_after(Cause::Kind kind, Odds odds, const Statement& statement,
                             const std::string& text) {
  const bool jumps = statement.kind == Statement::Kind::jump;
  add(kind, odds,
      {{jumps ? Change::Kind::insert_before : Change::Kind::insert_after,
        &statement,
        {},
        terminated(text)}});
}

std::string Proposals::terminated(const std::string& text) const {
  return text + as_text(code.spelling.terminator);
}

std::string Proposals::lines_of(const Statement& statement,
                                const std::map<Span, std::string>& parts) const {
  std::string text;
  std::size_t copied = code[statement.span.first].start;
  const std::string line = line_around(code.source, copied);
  for (const auto& [part, other] : parts) {
    if (!statement.span.has(part) || code[part.first].start < copied) continue;
    text.append(code.source.substr(copied, code[part.first].start - copied)).append(other);
    copied = code[part.end - 1].end;
  }
  text += code.source.substr(copied, code[statement.span.end - 1].end - copied);
  return replaced(replaced(text, "\r", ""), "\n" + line.substr(0, line.find_first_not_of(" \t")),
                  "\n");
}

bool Proposals::is_logic(const Statement& statement) const {
  if (!statement.blocks.empty()) return true;
  if (statement.span.size() > most_statement_tokens) return false;  // It is a table.
  if (statement.kind == Statement::Kind::directive ||
      statement.kind == Statement::Kind::declaration) {
    if (statement.values.empty()) return false;
  }
  // To spoil `this.size = size` only switches off whatever reads that field.
  const int first = statement.span.first;
  if (code.is(first, {"this", "self"}) && code.is(first + 3, {"="}) &&
      code[first + 2] == code[first + 4].text && statement.span.size() <= 6)
    return false;
  bool reads = false, has_index = false;
  for (int at = first; at < statement.span.end; ++at) {
    reads = reads || code.is(at, {"input", "stdin", "cin", "scanf", "readLine", "nextInt",
                                  "nextToken", "tie", "sync_with_stdio", "require",
                                  "setrecursionlimit", "BufferedReader"});
    has_index = has_index || (code.is(at, {"["}) && code.is_name(at - 1) && code.is_name(at + 1));
  }
  return !reads || has_index;
}

bool Proposals::is_print(const Statement& statement) const {
  const Span span = statement.span;
  const std::string start = code.key({span.first, std::min(span.end, span.first + 8)});
  return statement.kind == Statement::Kind::simple &&
         std::any_of(code.spelling.prints.begin(), code.spelling.prints.end(),
                     [&](std::string_view print) { return start.starts_with(print); });
}

std::vector<Edit> propose_edits(const Code& code) {
  Proposals out = {code};
  for (const auto propose :
       {propose_prints, propose_scopes, propose_choices, propose_rewrites, propose_missing,
        propose_misplaced, propose_conditions, propose_operands})
    propose(out);
  std::stable_sort(out.edits.begin(), out.edits.end(),
                   [](const Edit& a, const Edit& b) { return a.odds < b.odds; });
  std::set<std::vector<std::tuple<Change::Kind, Span, Span, std::string>>> seen;
  std::vector<Edit> distinct;
  for (Edit& edit : out.edits) {
    decltype(seen)::value_type key;
    for (const Change& change : edit.changes)
      key.emplace_back(change.kind, change.statement->span, change.span, change.text);
    if (seen.insert(key).second) distinct.push_back(std::move(edit));
  }
  return distinct;
}

}  // namespace babyshark::repair
