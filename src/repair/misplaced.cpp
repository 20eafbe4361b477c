// Edits for a statement that is in the wrong place, or is one too many.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

using Form = Statement::Kind;

bool has_jump(const Code& code, const Statement& statement) {
  const std::string key = code.key(statement.span);
  return has(key, "break") || has(key, "continue");
}

void move_statement(Proposals& out, const Statement& statement) {
  const auto move = [&](Odds odds, Change::Kind place, const Statement* beside) {
    out.add(Cause::Kind::misplaced_statement, odds,
            {removal(statement), {place, beside, {}, out.lines_of(statement)}});
  };
  const std::vector<const Statement*>& siblings = statement.block->statements;
  const Statement* const parent = statement.parent();
  const auto own = std::find(siblings.begin(), siblings.end(), &statement);
  const bool may_leave = parent != nullptr && siblings.size() > 1 &&
                         (parent->kind == Form::branch || parent->kind == Form::loop) &&
                         out.names.is_visible(statement.span, parent->span.first) &&
                         (out.code.is_in_loop(*parent) || !has_jump(out.code, statement));
  if (may_leave && statement.is_last()) move(Odds::fair, Change::Kind::insert_after, parent);
  if (may_leave && own == siblings.begin()) move(Odds::slim, Change::Kind::insert_before, parent);
  if (own == siblings.begin()) return;
  const Statement* const before = *(own - 1);
  if (before->kind == Form::branch || before->kind == Form::loop) {
    if (!before->blocks.empty() && !before->blocks.back()->statements.empty())
      move(Odds::fair, Change::Kind::insert_after, before->blocks.back()->statements.back());
  }
  if (statement.kind != Form::jump &&
      (before->kind == Form::simple || before->kind == Form::branch))
    move(Odds::slim, Change::Kind::insert_before, before);
}

}  // namespace

void propose_misplaced(Proposals& out) {
  constexpr int most_moved_tokens = 80;
  const Code& code = out.code;
  for (const Statement& statement : code.statements) {
    if (!out.is_logic(statement) || !statement.block->runs) continue;
    const bool is_action = statement.blocks.empty() &&
                           (statement.kind == Form::simple || statement.kind == Form::jump);
    const bool gives_result =
        has(code.key(statement.span), "return") && !has(code.key(statement.span), "return;");
    // Java refuses a function that might end without its result.
    if ((is_action ||
         (statement.kind == Form::branch && statement.span.size() <= most_moved_tokens)) &&
        !(gives_result && code.spelling.syntax == Syntax::c &&
          statement.conditions.size() != statement.blocks.size() + (is_action ? 1U : 0U)))
      move_statement(out, statement);
    if (is_action && !gives_result && !out.is_print(statement))
      out.add(Cause::Kind::needless_statement, Odds::slim, {removal(statement)});
  }
}

}  // namespace babyshark::repair
