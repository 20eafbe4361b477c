#include "repair/names.h"

namespace babyshark::repair {
namespace {

bool is_ordering(const Code& code, int at) {
  return code.is(at, {"<", "<=", ">", ">="}) && code.partner(at) == at;
}

/// Such as `x`, `cur.x` or `best[0]`.
bool is_plain(const Code& code, Span span) {
  return span.size() > 0 && code.is_name(span.first) && code.operand_at(span.first) == span &&
         code.find(span, {"(", "<"}) == span.end &&
         !code.is(span.first, {code.spelling.yes, code.spelling.no, "None", "null"});
}

bool counts_rounds(const Code& code, Span variable) {
  return std::any_of(code.statements.begin(), code.statements.end(), [&](const Statement& loop) {
    return code.is(loop.span.first, {"for"}) &&
           code[loop.span.first + 3] == code[variable.first].text &&
           code.is(loop.span.first + 4, {"="});
  });
}

}  // namespace

bool is_among(const Code& code, Span span, const std::vector<Span>& list) {
  const std::string key = code.key(span);
  return std::any_of(list.begin(), list.end(), [&](Span each) { return code.key(each) == key; });
}

std::optional<GridAccess> as_access(const Code& code, Span operand) {
  const int second = code.partner(operand.end - 1), first = code.partner(second - 1);
  if (operand.size() == 0 || !code.is(second, {"["}) || !code.is(first, {"["}) ||
      first <= operand.first)
    return std::nullopt;
  const GridAccess access = {
      operand, {operand.first, first}, {first + 1, second - 1}, {second + 1, operand.end - 1}};
  // A number there makes it a list of tuples, and a type before it makes it a declaration.
  const auto is_index = [&](Span span) { return span.size() > 1 || code.is_name(span.first); };
  const bool is_declared = code.statement_at(first).kind == Statement::Kind::declaration &&
                           code.key(access.row) == code.key(access.col);
  return is_index(access.row) && is_index(access.col) && !is_declared &&
                 !code.is(operand.first - 1, {"new"})
             ? std::optional(access)
             : std::nullopt;
}

std::vector<Span> targets_of(const Code& code, Span statement) {
  std::vector<Span> sides = code.split(statement, {"=", "+=", "-="}), targets;
  sides.pop_back();
  for (const Span side : sides) {
    for (const Span target : code.split(side, {","})) targets.push_back(target);
  }
  return targets;
}

Names::Names(const Code& code) : code_(code) {
  std::map<std::string, int> bounds;
  for (int at = 0; at < code.size(); ++at) {
    if (code[at].is_name()) ++counts_[code[at].text];
    const Span operand = code.operand_at(at);
    if (operand.size() == 0 || !code.is_name(at) ||
        code.is(code.statement_at(at).span.first + 1, {"include"}))
      continue;
    note_scope(at);
    note_operand(operand);
    const bool is_bound = code.is(code.statement_at(at).span.first, {"for"}) &&
                          (code.is(at - 1, {"<"}) || code.is(at - 2, {"range"}));
    if (is_bound && operand.size() == 1 &&
        ++bounds[code.key(operand)] > bounds[code.key(board_size)])
      board_size = operand;
  }
  find_copied_cells();
  if (code.is_python()) find_unpacked_variables();
}

/// As `size` is in `size, time = 2, 0`.
void Names::find_unpacked_variables() {
  for (const Statement& statement : code_.statements) {
    if (statement.kind != Statement::Kind::simple) continue;
    for (const Span target : targets_of(code_, statement.span)) {
      if (is_among(code_, target, numbers) && !is_coordinate(target)) add(variables, target);
    }
  }
}

void Names::add(std::vector<Span>& list, Span span) const {
  if (!is_among(code_, span, list)) list.push_back(span);
}

void Names::add_cell(Span row, Span col) {
  const auto is_same = [&](const std::pair<Span, Span>& cell) {
    return code_.key(cell.first) == code_.key(row) && code_.key(cell.second) == code_.key(col);
  };
  if (std::none_of(cells.begin(), cells.end(), is_same)) cells.emplace_back(row, col);
}

/// After `nx = cur.x + dx[i]; ny = cur.y + dy[i];`, if one pair is a cell, so is the other.
void Names::find_copied_cells() {
  std::vector<std::pair<Span, Span>> copies;  // A target, and the start of its value.
  for (int at = 0; at < code_.size(); ++at) {
    const Span target = code_.operand_at(at);
    if (!is_plain(code_, target)) continue;
    const Span second = code_.operand_at(target.end + 1);
    if (code_.is(target.end, {"="}) && !(code_.is_python() && code_.is(at - 1, {","}))) {
      copies.emplace_back(target, second);
    } else if (code_.is_python() && code_.is(target.end, {","}) && code_.is(second.end, {"="})) {
      const std::vector<Span> values =
          code_.split({second.end + 1, code_.statement_at(at).span.end}, {","});
      if (values.size() != 2) continue;
      copies.emplace_back(target, code_.operand_at(values[0].first));
      copies.emplace_back(second, code_.operand_at(values[1].first));
    }
  }
  const std::vector<std::pair<Span, Span>> indexed = cells;
  for (std::size_t i = 1; i < copies.size(); ++i) {
    const auto& [a, b] = std::tie(copies[i - 1], copies[i]);
    if (!is_plain(code_, a.second) || !is_plain(code_, b.second)) continue;
    for (const auto& [row, col] : indexed) {
      const auto is = [&, &row = row, &col = col](Span r, Span c) {
        return code_.key(r) == code_.key(row) && code_.key(c) == code_.key(col);
      };
      if (is(a.first, b.first)) add_cell(a.second, b.second);
      if (is(b.first, a.first)) add_cell(b.second, a.second);
      if (is(a.second, b.second)) add_cell(a.first, b.first);
      if (is(b.second, a.second)) add_cell(b.first, a.first);
    }
  }
  for (const auto& [row, col] : cells) {
    for (const Span part : {row, col}) {
      if (!is_plain(code_, part)) continue;
      add(numbers, part);
      const auto is_target = [&](const auto& copy) {
        return code_.key(copy.first) == code_.key(part);
      };
      if (std::any_of(copies.begin(), copies.end(), is_target) && !counts_rounds(code_, part))
        add(variables, part);
    }
  }
}

/// Wherever a name is used it has been declared, so it can be used in the rest of that block.
void Names::note_scope(int at) {
  const Statement& statement = code_.statement_at(at);
  Span scope = {statement.kind == Statement::Kind::declaration && statement.blocks.empty()
                    ? statement.span.end - 1
                    : at,
                statement.blocks.empty() ? statement.block->span.end : statement.span.end};
  if (code_.is_python()) {
    const Statement* const function = code_.enclosing(at, Statement::Kind::function);
    const bool is_stored = code_.find({at, statement.span.end}, {"=", "in"}) < statement.span.end;
    if (!is_stored && function != &statement && !code_.is(code_.skip(at), {",", ")", "]"})) return;
    scope = function != nullptr ? Span{at, function->span.end} : Span{0, code_.size()};
  } else if (statement.kind == Statement::Kind::declaration && !statement.block->runs &&
             code_.is(at + 1, {",", ")"}) && code_.is(statement.span.end - 2, {")"})) {
    return;  // A parameter of a prototype.
  }
  scopes_[code_[at].text].insert(scope);
}

void Names::note_operand(Span operand) {
  const int before = operand.first - 1, after = operand.end;
  if (const std::optional<GridAccess> access = as_access(code_, operand))
    return note_access(*access);
  const int call = code_.partner(after - 1);
  if (code_.is(call, {"("}) && call - 2 > operand.first &&
      code_.is(call - 1,
               {"append", "push", "push_back", "add", "offer", "emplace", "emplace_back"}))
    add(lists, {operand.first, call - 2});
  if (!is_plain(code_, operand) || code_[before - 1].is_string || code_[after + 1].is_string)
    return;
  const auto is_arithmetic = [&](int at) {
    return is_ordering(code_, at) || code_.is(at, {"+", "-", "+=", "-=", "++", "--"});
  };
  const bool gets_number = code_.is(after, {"=", "==", "==="}) && code_.is_number(after + 1);
  const bool is_index = code_.is(before, {"["}) && code_.is(after, {"]"}) &&
                        (code_.is_name(before - 1) || code_.is(before - 1, {"]"}));
  if (!is_arithmetic(before) && !is_arithmetic(after) && !gets_number && !is_index) return;
  add(numbers, operand);

  const Span before_it = {code_.statement_at(operand.first).span.first, operand.first};
  const bool is_constant = code_.find(before_it, {"const", "constexpr", "final"}) < before_it.end;
  if (code_.is(after, {"=", "+=", "-=", "++", "--"}) && !is_constant &&
      !counts_rounds(code_, operand))
    add(variables, operand);
}

void Names::note_access(const GridAccess& access) {
  accesses.push_back(access);
  add(grids, access.grid);
  add_cell(access.row, access.col);

  const int before = access.whole.first - 1, after = access.whole.end;
  if (code_.is(after, {"="}) &&
      (code_.is_number(after + 1) || code_.is(after + 1, {code_.spelling.yes, code_.spelling.no})))
    marks[code_.key(access.grid)].insert(code_.key({after + 1, after + 2}));
  if (is_ordering(code_, after) && is_plain(code_, code_.operand_at(after + 1)))
    add(sizes, code_.operand_at(after + 1));
  if (is_ordering(code_, before) && is_plain(code_, {before - 1, before}))
    add(sizes, {before - 1, before});
}

bool Names::is_visible(Span span, int at) const {
  for (int token = span.first; token < span.end; ++token) {
    if (!code_.is_name(token) || code_.operand_at(token).size() == 0) continue;
    const auto found = scopes_.find(code_[token].text);
    if (found == scopes_.end() || std::none_of(found->second.begin(), found->second.end(),
                                               [&](Span scope) { return scope.has(at); }))
      return false;
  }
  return true;
}

bool Names::is_number(Span operand) const {
  const std::optional<GridAccess> access = as_access(code_, operand);
  return access ? !holds_flags(access->grid)
                : code_.is_number(operand.first) || is_among(code_, operand, numbers);
}

bool Names::is_coordinate(Span operand) const {
  return std::any_of(cells.begin(), cells.end(), [&](const auto& cell) {
    return is_among(code_, operand, {cell.first, cell.second});
  });
}

std::string_view Names::value_of(int at) const {
  if (!code_.is_name(at)) return code_.is_number(at) ? code_[at].text : "";
  std::string_view value;
  for (const Span use : code_.uses({0, code_.size()}, {at, at + 1})) {
    const bool is_defined = code_.is(use.first - 1, {"define"});
    if (!is_defined && !code_.is(use.end, {"=", "+=", "-=", "++", "--"})) continue;
    const int given = use.end + (is_defined ? 0 : 1);
    if (!value.empty() || !code_.is_number(given) || code_.is(use.end, {"+=", "-="})) return "";
    value = code_[given].text;
  }
  return value;
}

bool Names::is_variable(Span operand) const { return is_among(code_, operand, variables); }

bool Names::holds_flags(Span grid) const {
  const auto found = marks.find(code_.key(grid));
  return found != marks.end() && (found->second.contains(std::string(code_.spelling.yes)) ||
                                  found->second.contains(std::string(code_.spelling.no)));
}

bool Names::can_assign(std::string_view name, int at) const {
  const Statement* const function = code_.enclosing(at, Statement::Kind::function);
  if (function == nullptr) return true;
  for (int token = function->span.first; token < function->span.end; ++token) {
    if (code_[token] != name) continue;
    const Statement& user = code_.statement_at(token);
    const std::vector<Span> targets = targets_of(code_, user.span);
    if (&user == function || user.kind == Statement::Kind::declaration ||
        (user.blocks.empty()
             ? std::count(targets.begin(), targets.end(), Span{token, token + 1}) > 0
             : code_.is_label(token)))
      return true;
  }
  return false;
}

int Names::count(std::string_view word) const {
  const auto found = counts_.find(word);
  return found != counts_.end() ? found->second : 0;
}

}  // namespace babyshark::repair
