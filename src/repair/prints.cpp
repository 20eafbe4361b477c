// Edits that remove debug prints. Which print is the answer's is not known, so each gets a turn.
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

using Statements = std::set<const Statement*>;

/// A loop or a branch goes too if nothing is left in it.
bool is_all_among(const Statement& statement, const Statements& prints) {
  if (prints.contains(&statement)) return true;
  if (statement.kind != Statement::Kind::loop && statement.kind != Statement::Kind::branch)
    return false;
  return std::all_of(statement.blocks.begin(), statement.blocks.end(), [&](const Block* block) {
    return !block->statements.empty() &&
           std::all_of(block->statements.begin(), block->statements.end(),
                       [&](const Statement* each) { return is_all_among(*each, prints); });
  });
}

void remove_prints(Proposals& out, const Statements& prints) {
  std::vector<Change> changes;
  for (const Statement& statement : out.code.statements) {
    const bool is_gone = !changes.empty() && changes.back().span.has(statement.span);
    if (!is_gone && is_all_among(statement, prints)) changes.push_back(removal(statement));
  }
  std::erase_if(changes, [&](const Change& change) { return !out.is_used(*change.statement); });
  out.add(Cause::Kind::extra_output, Odds::evident, changes);
}

}  // namespace

void propose_prints(Proposals& out) {
  const Code& code = out.code;
  std::vector<const Statement*> prints;
  for (const Statement& statement : code.statements) {
    if (out.is_print(statement)) prints.push_back(&statement);
  }
  constexpr std::size_t most_answers = 12;
  const auto prints_zero = [&](const Statement* print) {
    const int first = code.find(print->span, {"(", "<<"}) + 1;
    return code[first].text == "0" && !code.is(first + 1, {","});
  };
  // The answer is likelier to be printed late in the source.
  for (std::size_t i = 0; i < std::min(prints.size(), most_answers); ++i) {
    const Statement* const answer = prints[prints.size() - 1 - i];
    Statements others(prints.begin(), prints.end());
    others.erase(answer);
    Statements unlike = others;
    std::erase_if(unlike, [&](const Statement* print) {
      return prints_zero(print) || code.key(print->span) == code.key(answer->span);
    });
    remove_prints(out, unlike);
    remove_prints(out, others);
  }
}

}  // namespace babyshark::repair
