// Edits that add a statement which may be missing.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

using Form = Statement::Kind;

/// Whether it has that code in it, outside its bodies.
bool has_own(const Code& code, const Statement& statement, Span part) {
  const std::vector<Span> uses = code.uses(statement.span, part);
  return std::any_of(uses.begin(), uses.end(),
                     [&](Span use) { return &code.statement_at(use.first) == &statement; });
}

/// Whether it, or the condition or the loop right around it, has that code in it.
bool is_about(const Code& code, const Statement& statement, Span part) {
  const Statement* const parent = statement.parent();
  return has_own(code, statement, part) || (parent != nullptr && has_own(code, *parent, part));
}

bool is_in_branch(const Statement& statement) {
  return statement.parent() != nullptr && statement.parent()->kind == Form::branch;
}

/// As in `if sea[r][c] == 9:`, where the shark is found.
void clear_start(Proposals& out, const Statement& branch) {
  const Code& code = out.code;
  for (std::size_t i = 0; i < std::min(branch.conditions.size(), branch.blocks.size()); ++i) {
    const Span condition = branch.conditions[i];
    const int equals = code.find(condition, {"==", "===", "in"});
    const bool is_nine_first = out.names.value_of(equals - 1) == "9";
    if ((!is_nine_first && out.names.value_of(equals + 1) != "9") ||
        branch.blocks[i]->statements.empty())
      continue;
    const Statement& last = *branch.blocks[i]->statements.back();
    const auto clear = [&](const std::string& cell) {
      out.insert_after(Cause::Kind::nine_left, Odds::likely, last, cell + " = 0");
    };
    const Span tested = code.operand_at(is_nine_first ? equals + 1 : condition.first);
    if (code.is_name(tested.first) && !code.is(tested.end - 1, {")"}) && !code.is(equals, {"in"}))
      clear(code.text(tested));
    for (const GridAccess& access : out.names.accesses) {
      if (branch.block->span.has(access.whole) && !out.names.holds_flags(access.grid) &&
          out.names.is_visible(access.whole, condition.first))
        clear(code.text(access.whole));
    }
  }
}

bool adds_to_list(const Proposals& out, const Statement& statement) {
  return std::any_of(out.names.lists.begin(), out.names.lists.end(),
                     [&](Span list) { return has_own(out.code, statement, list); });
}

/// Clears or marks a cell that the statement is about.
void store_in_cells(Proposals& out, const Statement& statement) {
  const Code& code = out.code;
  const int at = statement.span.end - 1;
  for (const auto& [row, col] : out.names.cells) {
    if (!has_own(code, statement, col) && !(statement.is_last() && is_about(code, statement, col)))
      continue;
    for (const Span grid : out.names.grids) {
      if (!out.names.is_visible(grid, at) || !out.names.is_visible(row, at) ||
          !out.names.is_visible(col, at))
        continue;
      const auto marks = out.names.marks.find(code.key(grid));
      std::set<std::string> values = {"0"};
      if (marks != out.names.marks.end()) values.insert(marks->second.begin(), marks->second.end());
      const std::string yes(code.spelling.yes);
      if (out.names.holds_flags(grid)) values = {yes};
      values.erase("9");
      // A distance is one more than that of the cell that it was reached from.
      for (const auto& [from_row, from_col] : out.names.cells) {
        if (!values.contains(yes) && from_row != row && adds_to_list(out, statement) &&
            out.names.is_visible(from_row, at) && out.names.is_visible(from_col, at))
          values.insert(code.text(grid) + "[" + code.text(from_row) + "][" + code.text(from_col) +
                        "] + 1");
      }
      for (const std::string& value : values)
        out.insert_after(
            Cause::Kind::missing_statement, value.ends_with("+ 1") ? Odds::slim : Odds::fair,
            statement,
            code.text(grid) + "[" + code.text(row) + "][" + code.text(col) + "] = " + value);
    }
  }
}

/// Where a cell is cleared, the shark may have to be moved to it.
void move_shark(Proposals& out, const Statement& statement) {
  const Code& code = out.code;
  const std::optional<GridAccess> eaten = as_access(code, code.operand_at(statement.span.first));
  if (!eaten || !code.is(eaten->whole.end, {"="}) || !code.is(eaten->whole.end + 1, {"0"})) return;
  const int at = statement.span.end - 1;
  const auto move = [&](std::pair<Span, Span> to, std::pair<Span, Span> from, Change::Kind place) {
    if (code.key(to.first) == code.key(from.first) || !out.names.is_variable(to.first) ||
        !out.names.is_variable(to.second))
      return;
    const std::string row = code.text(to.first) + " = " + code.text(from.first);
    const std::string col = code.text(to.second) + " = " + code.text(from.second);
    out.add(Cause::Kind::missing_statement, Odds::fair,
            {{place, &statement, {}, out.terminated(row) + "\n" + out.terminated(col)}});
  };
  for (const auto& cell : out.names.cells) {
    if (!out.names.is_visible(cell.first, at) || !out.names.is_visible(cell.second, at)) continue;
    move(cell, {eaten->row, eaten->col}, Change::Kind::insert_after);
    move({eaten->row, eaten->col}, cell, Change::Kind::insert_before);
  }
}

bool is_added_to(const Code& code, Span variable) {
  const std::vector<Span> uses = code.uses({0, code.size()}, variable);
  return std::any_of(uses.begin(), uses.end(), [&](Span use) {
    return code.is(use.end, {"+=", "++"}) || code.is(use.first - 1, {"++"}) ||
           (code.is(use.end, {"+"}) && code.is(use.first - 1, {"="}) &&
            code[use.first - 2] == code[use.end - 1].text);
  });
}

/// Printed, or returned to be.
bool is_printed(const Proposals& out, Span variable) {
  const std::vector<Span> uses = out.code.uses({0, out.code.size()}, variable);
  return std::any_of(uses.begin(), uses.end(), [&](Span use) {
    return out.is_print(out.code.statement_at(use.first)) || out.code.is(use.first - 1, {"return"});
  });
}

/// Whether it takes a fish off the board.
bool is_at_meal(const Code& code, const Statement& statement) {
  const Span cell = code.operand_at(statement.span.first);
  return code.is(cell.end - 1, {"]"}) && code.is(cell.end, {"="}) && code.is(cell.end + 1, {"0"}) &&
         code.is_in_loop(statement);
}

/// The numbers that the variable may hold, if the program takes any from it: `fish[2]`,
/// `fish.dist`.
std::set<std::string> fields_of(const Proposals& out, Span holder) {
  const Code& code = out.code;
  std::set<std::string> fields;
  for (const Span use : code.uses({0, code.size()}, holder)) {
    if (code.is(use.end, {"["}) && code.is_number(use.end + 1) && !code.is(use.end + 3, {"["})) {
      for (const char* const index : {"[0]", "[1]", "[2]"})
        fields.insert(code.text(holder) + index);
    }
    if (!code.is(use.end, {"."}) || code.is(use.end + 2, {"("})) continue;
    for (const Span number : out.names.numbers) {
      if (number.size() == 3 && code.is(number.first + 1, {"."}))
        fields.insert(code.text(holder) + code.text({number.first + 1, number.end}));
    }
  }
  return fields;
}

/// Where a trip's length, or the fish that has it, has just been used, it may have to be added to
/// the time.
void add_trip(Proposals& out, const Statement& statement, Span time) {
  const Code& code = out.code;
  const int end = statement.span.end - 1;
  std::vector<Span> numbers = out.names.numbers;
  for (const GridAccess& access : out.names.accesses) numbers.push_back(access.whole);
  std::set<std::string> trips;
  for (const Span number : numbers) {
    if (is_about(code, statement, number) && out.names.is_number(number) &&
        !out.names.is_coordinate(number) && out.names.is_visible(number, statement.span.first))
      trips.insert(code.text(number));
  }
  for (int at = statement.span.first; at <= end; ++at) {
    if (code.is_name(at) && !code.is(at - 1, {"."}) && &code.statement_at(at) == &statement &&
        out.names.is_visible({at, at + 1}, end))
      trips.merge(fields_of(out, {at, at + 1}));
  }
  trips.erase(code.text(time));
  for (const std::string& trip : trips)
    out.insert_after(Cause::Kind::missing_statement, Odds::fair, statement,
                     code.text(time) + " += " + trip);
}

/// Counts, resets or empties something, at the end of a block or where it has just been used.
void keep_books(Proposals& out, const Statement& statement) {
  const Code& code = out.code;
  const int at = statement.span.end - 1;
  const auto insert = [&](Odds odds, const std::string& text) {
    out.insert_after(Cause::Kind::missing_statement, odds, statement, text);
  };
  const Statement* next = nullptr;
  const std::vector<const Statement*>& siblings = statement.block->statements;
  if (!statement.is_last()) next = *(std::find(siblings.begin(), siblings.end(), &statement) + 1);
  for (const Span variable : out.names.variables) {
    if (!out.names.is_visible(variable, at) || out.names.is_coordinate(variable)) continue;
    const bool is_tested_next =
        next != nullptr && next->kind == Form::branch && has_own(code, *next, variable);
    const bool is_in_test = statement.is_last() && statement.parent() != nullptr &&
                            has_own(code, *statement.parent(), variable);
    if (is_in_test && is_in_branch(statement)) insert(Odds::fair, code.text(variable) + " = 0");
    // A second count would only make up for a fault elsewhere.
    if (is_added_to(code, variable)) continue;
    if (is_in_test || is_tested_next || is_at_meal(code, statement))
      insert(Odds::fair, code.text(variable) + " += 1");
    if (is_in_branch(statement) && code.is_in_loop(statement) && has_own(code, statement, variable))
      out.add(Cause::Kind::missing_statement, Odds::fair,
              {{Change::Kind::insert_before,
                &statement,
                {},
                out.terminated(code.text(variable) + " += 1")}});
    if (is_printed(out, variable) && code.is_in_loop(statement)) add_trip(out, statement, variable);
  }
  for (const Span list : out.names.lists) {
    if (!out.names.is_visible(list, at) || !is_about(code, statement, list)) continue;
    for (const auto& [adder, text] : code.spelling.list_statements) {
      if (code[list.end + 1] == adder)
        insert(Odds::slim, replaced(as_text(text), "$a", code.text(list)));
    }
  }
  if (statement.is_last() && is_in_branch(statement) && statement.kind != Form::jump &&
      code.is_in_loop(statement)) {
    insert(Odds::slim, "break");
    insert(Odds::slim, "continue");
  }
}

/// A loop over `q[head]` in which nothing moves `head` on.
void step_loop(Proposals& out, const Statement& loop) {
  const Code& code = out.code;
  if (loop.conditions.empty() || !code.is(loop.span.first, {"while"}) || loop.blocks.empty() ||
      loop.blocks[0]->statements.empty())
    return;
  for (const Span number : out.names.numbers) {
    if (has_own(code, loop, number))
      out.insert_after(Cause::Kind::missing_statement, Odds::fair, *loop.blocks[0]->statements[0],
                       code.text(number) + " += 1");
  }
}

/// What is done for the row is as a rule done for the column too: `shark.y = next.y`.
void repeat_for_other_axis(Proposals& out, const Statement& statement) {
  const Code& code = out.code;
  if (!code.is(code.operand_at(statement.span.first).end, {"="})) return;
  std::map<Span, std::string> swapped;
  for (const auto& [row, col] : out.names.cells) {
    for (const Span use : code.uses(statement.span, row)) swapped.emplace(use, code.text(col));
    for (const Span use : code.uses(statement.span, col)) swapped.emplace(use, code.text(row));
  }
  const Span target = code.operand_at(statement.span.first);
  if (!swapped.contains(target)) return;
  if (has(code.key(statement.block->span), replaced(swapped[target], " ", "") + "=")) return;
  const auto add_twin = [&](const std::map<Span, std::string>& parts) {
    out.add(Cause::Kind::missing_statement, Odds::likely,
            {{Change::Kind::insert_after, &statement, {}, out.lines_of(statement, parts)}});
  };
  add_twin(swapped);
  // In a tuple, the other axis is the next field or the one before.
  for (int at = target.end; at < statement.span.end; ++at) {
    if (!code.is(at, {"0", "1", "2"})) continue;
    const int field = code[at].text[0] - '0';
    for (const int other : {field - 1, field + 1}) {
      std::map<Span, std::string> parts = swapped;
      parts[{at, at + 1}] = as_text(other);
      if (other >= 0 && other <= 2) add_twin(parts);
    }
  }
}

/// A count that is added to before it is set.
void start_count(Proposals& out, const Statement& adding) {
  const Code& code = out.code;
  const Span count = {adding.span.first, adding.span.first + 1};
  const std::vector<Span> uses = code.uses({0, count.first}, count);
  if (!code.is_python() || !code.is(count.end, {"+="}) ||
      std::any_of(uses.begin(), uses.end(), [&](Span use) { return code.is(use.end, {"="}); }))
    return;
  for (const Statement* loop = adding.parent(); loop != nullptr && loop->kind != Form::function;
       loop = loop->parent()) {
    if (loop->kind == Form::loop)
      out.add(Cause::Kind::missing_statement, Odds::likely,
              {{Change::Kind::insert_before, loop, {}, code.text(count) + " = 0"}});
  }
}

/// What is set once before a loop may have to be set in each round.
void repeat_in_loops(Proposals& out, const Statement& setting) {
  const Code& code = out.code;
  const int equals = code.find(setting.span, {"="});
  if (equals == setting.span.end || !setting.blocks.empty() || code.is(equals + 1, {"{"})) return;
  const Span target = {setting.kind == Form::declaration ? equals - 1 : setting.span.first, equals};
  const Span value = {equals + 1, code.find({equals, setting.span.end},
                                            {";", setting.kind == Form::declaration ? "," : ";"})};
  if (!code.is_name(target.first)) return;
  for (const Statement& loop : code.statements) {
    const bool is_outermost = loop.kind == Form::loop && code.is(loop.span.first, {"while"}) &&
                              (loop.parent() == nullptr || loop.parent()->kind != Form::loop);
    if (!is_outermost || loop.span.has(equals) || loop.blocks.empty() ||
        loop.blocks[0]->statements.empty())
      continue;
    const Statement* const first = loop.blocks[0]->statements[0];
    const bool is_set_again = out.names.count(code[target.first].text) > 2;
    if (is_set_again && out.names.is_visible({target.first, value.end}, loop.span.first) &&
        !has(code.key(setting.span), "const") && !has(code.key(setting.span), "final"))
      out.add(Cause::Kind::missing_statement, Odds::slim,
              {{Change::Kind::insert_before,
                first,
                {},
                out.terminated(code.text({target.first, value.end}))}});
  }
}

}  // namespace

void propose_missing(Proposals& out) {
  const Code& code = out.code;
  for (const Statement& statement : code.statements) {
    if (!out.is_logic(statement)) continue;
    if (statement.kind == Form::simple || statement.kind == Form::declaration)
      repeat_in_loops(out, statement);
    if (!statement.block->runs) continue;
    if (statement.kind == Form::branch) clear_start(out, statement);
    if (statement.kind == Form::loop) step_loop(out, statement);
    const bool is_small = statement.blocks.empty() && statement.kind != Form::other;
    if (is_small && !out.is_print(statement)) store_in_cells(out, statement);
    if (statement.kind == Form::simple) {
      move_shark(out, statement);
      repeat_for_other_axis(out, statement);
      start_count(out, statement);
    }
    if (is_small || statement.kind == Form::branch) keep_books(out, statement);
  }
}

}  // namespace babyshark::repair
