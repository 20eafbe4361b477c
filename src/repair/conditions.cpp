// Edits to a condition: a test of a cell that it lacks, a part too many, a negation.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

/// A test that lets a cell through, and its opposite.
struct CellTest {
  std::string holds, fails;
  bool goes_first = false;  // It guards an index.
};

/// All that this puzzle ever asks of a cell.
std::vector<CellTest> tests_of(const Proposals& out, Span row, Span col, int at) {
  const Code& code = out.code;
  const Spelling& spelling = code.spelling;
  const std::string both(spelling.both), either(spelling.either);
  const std::string r = code.text(row), c = code.text(col), n = code.text(out.names.board_size);
  std::vector<CellTest> tests = {
      {r + " >= 0" + both + c + " >= 0", r + " < 0" + either + c + " < 0", true}};
  if (!n.empty() && out.names.is_visible(out.names.board_size, at)) {
    tests.push_back(
        {r + " < " + n + both + c + " < " + n, r + " >= " + n + either + c + " >= " + n, true});
    tests.push_back(
        {tests[0].holds + both + tests[1].holds, tests[0].fails + either + tests[1].fails, true});
  }
  const std::string index = "[" + r + "][" + c + "]";
  const auto compare = [&](const std::string& cell, const char* holds, const char* fails,
                           const std::string& other) {
    tests.push_back({join({cell, holds, other}, " "), join({cell, fails, other}, " ")});
  };
  for (const Span grid : out.names.grids) {
    if (!out.names.is_visible(grid, at)) continue;
    const std::string cell = code.text(grid) + index;
    if (out.names.holds_flags(grid)) {
      tests.push_back({as_text(spelling.negation) + cell, cell});
      tests.push_back({cell, as_text(spelling.negation) + cell});
      continue;
    }
    for (const char* const value : {"0", "-1", "9"}) compare(cell, "!=", "==", value);
    compare(cell, "==", "!=", "0");
    for (const Span size : out.names.sizes) {
      if (!out.names.is_visible(size, at)) continue;
      compare(cell, "<=", ">", code.text(size));
      compare(cell, "<", ">=", code.text(size));
    }
  }
  return tests;
}

void add_cell_tests(Proposals& out, Span condition, bool turns_away) {
  const Code& code = out.code;
  const std::string joint(turns_away ? code.spelling.either : code.spelling.both);
  const bool needs_brackets =
      !turns_away && code.find(condition, {trimmed(code.spelling.either)}) < condition.end;
  const std::string old = needs_brackets ? "(" + code.text(condition) + ")" : code.text(condition);
  for (const auto& [row, col] : out.names.cells) {
    if (code.uses(condition, row).empty() || code.uses(condition, col).empty()) continue;
    for (const CellTest& test : tests_of(out, row, col, condition.first)) {
      const std::string& added = turns_away ? test.fails : test.holds;
      if (!has(code.key(condition), replaced(added, " ", "")))
        out.replace(Cause::Kind::missing_test, Odds::slim, condition,
                    test.goes_first ? join({added, old}, joint) : join({old, added}, joint));
    }
  }
}

void drop_or_negate_parts(Proposals& out, Span condition) {
  const Code& code = out.code;
  const std::string_view negation = code.spelling.negation;
  const std::vector<Span> parts =
      code.split(condition, {trimmed(code.spelling.both), trimmed(code.spelling.either)});
  for (const Span part : parts) {
    if (code[part.first] == trimmed(negation)) {
      out.replace(Cause::Kind::wrong_condition, Odds::fair, part,
                  code.text({part.first + 1, part.end}));
    } else if (code.operand_at(part.first) == part && code.is_name(part.first) &&
               code[part.first] != code.spelling.yes) {
      out.replace(Cause::Kind::wrong_condition, Odds::fair, part,
                  as_text(negation) + code.text(part));
    }
    if (parts.size() == 1) break;
    const bool is_first = part == parts[0];
    out.replace(Cause::Kind::wrong_condition, Odds::slim, condition,
                code.text({condition.first, part.first - 1}) +
                    (is_first                   ? code.text({part.end + 1, condition.end})
                     : part.end < condition.end ? " " + code.text({part.end, condition.end})
                                                : ""));
  }
}

}  // namespace

void propose_conditions(Proposals& out) {
  for (const Statement& statement : out.code.statements) {
    for (std::size_t i = 0; i < statement.conditions.size(); ++i) {
      const Span condition = statement.conditions[i];
      drop_or_negate_parts(out, condition);
      if (statement.kind != Statement::Kind::branch || i >= statement.blocks.size()) continue;
      const std::vector<const Statement*>& body = statement.blocks[i]->statements;
      add_cell_tests(out, condition,
                     !body.empty() && out.code.is(body[0]->span.first, {"continue"}));
    }
  }
}

}  // namespace babyshark::repair
