// Edits that swap one spelling for another: those of every language, and the language's own.
#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

const std::vector<Rewrite>& common_rewrites() {
  using enum Cause::Kind;
  using enum Odds;
  static const std::vector<Rewrite> rewrites = {
      {"^ $a == $b $;", "$a = $b", compared_not_assigned, evident},
      {"^ $a = + $b $;", "$a += $b", wrong_operator, likely},
      {"^ $a + $b $;", "$a += $b", wrong_operator, evident},
      {"<", "<=", wrong_comparison, likely},
      {"<=", "<", wrong_comparison, likely},
      {">", ">=", wrong_comparison, likely},
      {">=", ">", wrong_comparison, likely},
      {"<", ">", wrong_comparison, fair},
      {">", "<", wrong_comparison, fair},
      {"==", "!=", wrong_comparison, likely},
      {"!=", "==", wrong_comparison, likely},
      {"<=", ">=", wrong_comparison, fair},
      {">=", "<=", wrong_comparison, fair},
      {"$n ==", "$n <=", wrong_comparison, slim},
      {"$n ==", "$n >=", wrong_comparison, slim},
      {"$n !=", "$n >", wrong_comparison, slim},
      {"$n + $a", "$n - $a", wrong_operator, fair},
      {"$a + $n", "$a - $n", wrong_operator, fair},
      {"-", "+", wrong_operator, fair},
      {"-=", "+=", wrong_operator, likely},
      {"$n +=", "$n -=", wrong_operator, slim},
      {"+=", "=", wrong_operator, fair},
      {"--", "++", wrong_operator, fair},
      {"^ $n =", "$n +=", wrong_operator, fair},
      {"continue", "break", wrong_jump, fair},
      {"break", "continue", wrong_jump, likely},
      {"max (", "min(", wrong_call, likely},
      {"min (", "max(", wrong_call, slim},
  };
  return rewrites;
}

struct Match {
  int end;
  std::map<std::string, Span> parts;
};

std::optional<Match> match_at(const Proposals& out, const std::vector<std::string>& pattern,
                              int at) {
  const Code& code = out.code;
  const Span statement = code.statement_at(at).span;
  Match match = {at};
  for (const std::string& word : pattern) {
    at = match.end;
    if (word == "^" || word == "$;") {
      const bool is_last = at == statement.end || (at == statement.end - 1 && code.is(at, {";"}));
      if (word == "^" ? at != statement.first : !is_last) return std::nullopt;
      continue;
    }
    const Span part = word == "$*"       ? Span{at, code.find({at, statement.end}, {")", "]"})}
                      : word == "$\""    ? Span{at, at + (code[at].is_string ? 1 : 0)}
                      : word[0] == '$'   ? code.operand_at(at)
                      : code[at] == word ? Span{at, at + 1}
                                         : Span{};
    const bool is_type_bracket = code.is(at, {"<", ">"}) && code.partner(at) != at;
    if (part.size() <= 0 || !statement.has(part) || is_type_bracket) return std::nullopt;
    if (word[0] == '$' && code.key(match.parts.emplace(word, part).first->second) != code.key(part))
      return std::nullopt;
    if (word == "$n" && !out.names.is_number(part)) return std::nullopt;
    match.end = part.end;
  }
  return match;
}

void apply_rewrite(Proposals& out, const Rewrite& rewrite) {
  const Code& code = out.code;
  const std::vector<std::string> pattern = split(rewrite.from, ' ');
  for (int at = 0; at < code.size(); ++at) {
    const std::optional<Match> match = match_at(out, pattern, at);
    if (!match || (rewrite.odds != Odds::evident && !out.is_logic(code.statement_at(at)))) continue;
    const Statement& statement = code.statement_at(at);
    if (rewrite.to == "continue" && !code.is_in_loop(statement)) continue;
    if (rewrite.kind == Cause::Kind::wrong_operator && out.is_print(statement)) continue;
    std::string text(rewrite.to);
    for (const auto& [name, part] : match->parts) text = replaced(text, name, code.text(part));
    // A condition is switched without its brackets.
    const int context = pattern[0] == "if" ? 1 : 0;
    out.replace(rewrite.kind, rewrite.odds, {at + 2 * context, match->end - context}, text);
  }
}

}  // namespace

void propose_rewrites(Proposals& out) {
  const Spelling& spelling = out.code.spelling;
  for (const Rewrite& rewrite : spelling.rewrites) apply_rewrite(out, rewrite);
  for (const Rewrite& rewrite : common_rewrites()) apply_rewrite(out, rewrite);
  const std::string_view both = trimmed(spelling.both), either = trimmed(spelling.either);
  apply_rewrite(out, {both, either, Cause::Kind::wrong_condition, Odds::fair});
  apply_rewrite(out, {either, both, Cause::Kind::wrong_condition, Odds::fair});
  apply_rewrite(out, {spelling.no, spelling.yes, Cause::Kind::wrong_constant, Odds::fair});
  // This also switches off a mark that is set in the wrong place, which is no way to mend it.
  apply_rewrite(out, {spelling.yes, spelling.no, Cause::Kind::wrong_constant, Odds::slim});
}

}  // namespace babyshark::repair
