// Edits to one number or name: a wrong constant, one name for another, a swap, an error of one.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

using enum Cause::Kind;

/// Empty unless it is a plain decimal of up to four digits.
std::optional<int> small_number(const Code& code, int at) {
  const std::string text(code[at].text);
  const bool is_plain = code.is_number(at) && text.size() <= 4 && !code.is(at - 1, {"."}) &&
                        !code.is(at + 1, {"."}) && text.find_first_not_of("0123456789") == npos;
  return is_plain ? std::optional(std::stoi(text)) : std::nullopt;
}

void change_constant(Proposals& out, int at) {
  const Code& code = out.code;
  if (code[at].is_string && code[at].text.size() == 1 && has("09", code[at].text))
    out.replace(text_for_number, Odds::likely, {at, at + 1}, as_text(code[at].text));
  const std::optional<int> number = small_number(code, at);
  if (!number) return;
  const bool follows_operand = code[at - 2].is_word()
                                   ? code.is_name(at - 2) || code.is_number(at - 2)
                                   : code.is(at - 2, {")", "]"});
  if (*number == 1 && code.is(at - 1, {"+", "-"}) && follows_operand) {
    out.replace(off_by_one, Odds::likely, {at - 2, at + 1}, code.text({at - 2, at - 1}));
    return;
  }
  const bool is_negative = code.is(at - 1, {"-"}) && !follows_operand;
  const int value = is_negative ? -*number : *number;
  const auto write = [&](Odds odds, int other) {
    if (code.is(at - 2, {"get"}) && code.is(at - 1, {"<"}) && (other < 0 || other > 2)) return;
    out.replace(wrong_constant, odds, {is_negative ? at - 1 : at, at + 1}, as_text(other));
  };
  const bool is_stored = code.is(at - 1, {"="});
  if (value == 9 && is_stored) write(Odds::likely, 0);
  if ((value == 7 || value == 8) && is_stored)
    write(Odds::likely, 1000);  // A mark that a shark outgrows.
  if (value == 0 && is_stored) write(Odds::slim, 2);
  if (*number == 1 && !is_stored) write(Odds::fair, -value);
  write(value == 0 ? Odds::slim : Odds::likely, value - 1);
  write(value == 0 || value == 2 ? Odds::fair : Odds::likely, value + 1);
}

/// A limit may be written in many places, as in `return 100` and `if d == 100`.
void raise_limits(Proposals& out) {
  const Code& code = out.code;
  const std::string size = code.key(out.names.board_size);
  const auto is_constant = [&](int at) {
    // A name such as MAX may be the size of an array too, so it is replaced where it is used.
    const bool is_named = code.is_name(at) && code.operand_at(at).size() == 1 &&
                          out.names.value_of(at).size() >= 2 &&
                          out.names.value_of(at).size() <= 3 && !code.is(at + 1, {"="}) &&
                          !code.is(at - 1, {"define", "<", "<="});
    return small_number(code, at) || is_named || (!size.empty() && code[at] == size);
  };
  std::map<std::string, std::vector<Change>> uses;
  for (int at = 0; at < code.size(); ++at) {
    const Statement& statement = code.statement_at(at);
    const bool is_given =
        code.is(at - 1,
                {"=", "return", "==", "!=", "===", "!==", "<", ">", "<=", ">=", ",", "(", "{"}) ||
        (code.is(at - 1, {"["}) && !code.is_name(at - 2) && !code.is(at - 2, {"]"})) ||
        statement.kind == Statement::Kind::directive;
    if (!is_constant(at) || !is_given || !out.is_logic(statement)) continue;
    Span limit = {at, at + 1};
    while (code.is(limit.end, {"*", "+"})) limit.end += code.is(limit.end + 1, {"*"}) ? 3 : 2;
    const bool is_value = statement.kind != Statement::Kind::declaration ||
                          std::any_of(statement.values.begin(), statement.values.end(),
                                      [&](Span value) { return value.has(limit); });
    if (is_constant(limit.end - 1) && is_value && !code.is(at - 2, {"range"}) &&
        (limit.size() > 1 || out.names.value_of(at).size() >= 2))
      uses[code.key(limit)].push_back(out.replacement(limit, large_number));
    at = limit.end - 1;
  }
  for (auto& [limit, changes] : uses) {
    std::stable_partition(changes.begin(), changes.end(), [&](const Change& change) {
      return !code.is(change.span.first - 1, {"==", "!=", "===", "!=="});
    });
    const Odds odds =
        out.names.count(limit) > 0 ? Odds::fair : Odds::likely;  // A name's own number comes first.
    // The same number may also stand for other things, so each variable's are tried alone first.
    std::map<std::string_view, std::vector<Change>> by_variable;
    for (const Change& change : changes)
      by_variable[code[change.span.first - 2].text].push_back(change);
    for (const auto& [variable, own] : by_variable) out.add(small_infinity, odds, own);
    out.add(small_infinity, odds, changes);
  }
}

/// The number of letters that one has and the other lacks.
int unlikeness(std::string a, std::string b) {
  std::sort(a.begin(), a.end());
  std::sort(b.begin(), b.end());
  std::string difference;
  std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(),
                                std::back_inserter(difference));
  return static_cast<int>(difference.size());
}

/// Puts the few `others` in its place that are spelt most like it, or else written nearest to it.
void replace_by_like(Proposals& out, Cause::Kind kind, Odds odds, Span operand,
                     std::vector<Span> others, std::size_t most) {
  const Code& code = out.code;
  const std::string key = code.key(operand);
  std::erase_if(others, [&](Span other) {
    // As in `a == a`, which only switches a test off.
    const auto is_across = [&](int sign, int first) {
      return code.is(sign, {"==", "!=", "===", "!==", "<", "<=", ">", ">=", "-", "="}) &&
             first >= 0 && code.key(code.operand_at(first)) == code.key(other) &&
             code.operand_at(first).size() == other.size();
    };
    const bool is_itself = (is_across(operand.end, operand.end + 1) &&
                            !code.is(operand.end + 1 + other.size(), {"+"})) ||
                           (is_across(operand.first - 1, operand.first - 1 - other.size()) &&
                            !code.is(operand.end, {"+"}));
    return code.key(other) == key || is_itself || !out.names.is_visible(other, operand.first);
  });
  const auto distance = [&](Span other) {
    const std::string name = code.key(other);
    const bool is_partner =
        std::any_of(out.names.cells.begin(), out.names.cells.end(), [&](const auto& cell) {
          return std::set{code.key(cell.first), code.key(cell.second)} == std::set{key, name};
        });
    return std::pair(is_partner ? 0 : std::clamp(unlikeness(key, name), 2, 3),
                     std::abs(other.first - operand.first));
  };
  std::map<Span, std::pair<int, int>> distances;
  for (const Span other : others) distances[other] = distance(other);
  std::stable_sort(others.begin(), others.end(),
                   [&](Span a, Span b) { return distances[a] < distances[b]; });
  others.resize(std::min(others.size(), most));
  for (const Span other : others)
    out.replace(kind, other == others[0] ? odds : Odds::slim, operand, code.text(other));
}

void change_name(Proposals& out, Span operand) {
  const Code& code = out.code;
  const Names& names = out.names;
  const std::optional<GridAccess> access = as_access(code, operand);
  if (access) {
    std::vector<Span> grids = names.grids;
    std::erase_if(grids, [&](Span grid) {
      return code.spelling.syntax == Syntax::c &&
             names.holds_flags(grid) != names.holds_flags(access->grid);
    });
    replace_by_like(out, wrong_name, Odds::fair, access->grid, grids, 2);
    out.replace(swapped_indexes, Odds::fair, {access->row.first, access->col.end},
                code.text(access->col) + "][" + code.text(access->row));
  }
  const bool is_returned = code.is(operand.first - 1, {"return"}) && code.is_number(operand.first);
  const bool is_number = is_among(code, operand, names.numbers);
  if (is_returned) replace_by_like(out, wrong_name, Odds::fair, operand, names.variables, 6);
  const bool is_target = code.is(operand.end, {"=", "+=", "-=", "++", "--"});
  if (is_number)
    replace_by_like(out, wrong_name, Odds::fair, operand,
                    is_target ? names.variables : names.numbers, 2);
  const Span next = code.operand_at(operand.end + 1);
  if (is_number && code.is(operand.end, {",", "-"}) && is_among(code, next, names.numbers) &&
      !code.is_label(next.first))
    out.replace(
        wrong_name, Odds::slim, {operand.first, next.end},
        code.text(next) + (code.is(operand.end, {","}) ? ", " : " - ") + code.text(operand));

  // A name that is written once, and not assigned to, is no variable.
  const Span root = {operand.first, operand.first + 1};
  if (code.spelling.syntax != Syntax::c && names.count(code[root.first].text) == 1 &&
      code.is_name(root.first) && !code.is(root.end, {"(", "=", ".", "in", "of"}))
    replace_by_like(out, wrong_name, Odds::likely, root, access ? names.grids : names.numbers, 3);
}

/// As where a distance is handed on without its step.
void add_one(Proposals& out, Span operand) {
  const Code& code = out.code;
  const Span statement = code.statement_at(operand.first).span;
  const bool starts_list = code.is(operand.first - 1, {"["}) && code.is(operand.end, {","});
  const bool is_whole =
      (starts_list ||
       code.is(operand.first - 1, {"=", "+=", ",", "(", "{", "return", "<", "=="})) &&
      (operand.end == statement.end || code.is(operand.end, {",", ")", "]", "}", ";", ":"}));
  const bool is_target = code.find({operand.end, statement.end}, {"="}) < statement.end;
  const bool is_known = out.names.is_number(operand);
  // Where types are checked, a wrong guess at one would cost a build.
  const bool may_be_number = code.spelling.syntax != Syntax::c && operand.size() == 1 &&
                             !is_among(code, operand, out.names.grids) &&
                             !is_among(code, operand, out.names.lists);
  const bool is_field = operand.size() == 3 && code.is(operand.first + 1, {"."}) &&
                        !code.is(operand.first, {"System"});
  if (!is_whole || is_target || out.is_print(code.statement_at(operand.first)) ||
      !code.is_name(operand.first) || !(is_known || may_be_number || is_field))
    return;
  out.replace(off_by_one, Odds::fair, operand, code.text(operand) + " + 1");
  if (is_known) out.replace(off_by_one, Odds::slim, operand, code.text(operand) + " - 1");
}

/// One cell for another, throughout a statement: the one that was left for the one that is entered.
void change_cell(Proposals& out, const Statement& statement) {
  const Code& code = out.code;
  if (statement.kind == Statement::Kind::loop || statement.kind == Statement::Kind::function)
    return;
  for (const auto& [row, col] : out.names.cells) {
    std::vector<Span> rows = code.uses(statement.span, row), cols = code.uses(statement.span, col);
    const auto is_nested = [&](Span use) { return &code.statement_at(use.first) != &statement; };
    std::erase_if(rows, is_nested);
    std::erase_if(cols, is_nested);
    if (rows.empty() || cols.empty() || rows == cols) continue;
    for (const auto& [other_row, other_col] : out.names.cells) {
      const int at = statement.span.first;
      if (other_row == row || !out.names.is_visible(other_row, at) ||
          !out.names.is_visible(other_col, at))
        continue;
      std::vector<Change> changes;
      changes.reserve(rows.size() + cols.size());
      for (const Span span : rows) changes.push_back(out.replacement(span, code.text(other_row)));
      for (const Span span : cols) changes.push_back(out.replacement(span, code.text(other_col)));
      out.add(wrong_cell, Odds::slim, changes);
    }
  }
}

}  // namespace

void propose_operands(Proposals& out) {
  const Code& code = out.code;
  raise_limits(out);
  for (int at = 0; at < code.size(); ++at) {
    const Statement& statement = code.statement_at(at);
    if (!out.is_logic(statement)) continue;
    if (at == statement.span.first) change_cell(out, statement);
    change_constant(out, at);
    if (const Span operand = code.operand_at(at); operand.size() > 0 && !code.is_label(at)) {
      change_name(out, operand);
      add_one(out, operand);
    }
  }
}

}  // namespace babyshark::repair
