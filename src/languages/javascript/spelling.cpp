#include "languages/languages.h"

namespace babyshark {

const Spelling& javascript_spelling() {
  using enum Cause::Kind;
  using enum Odds;
  static const Spelling spelling = {
      .syntax = Syntax::javascript,
      .number_type = "let",
      .prints = {"console.log(", "console.table(", "process.stdout.write("},
      .rewrites = {{"^ $a === $b $;", "$a = $b", compared_not_assigned, evident},
                   {"^ $a = $a $;", "this.$a = $a", assigns_to_itself, evident},
                   {"if ( $a = $b )", "$a === $b", assigned_not_compared, evident},
                   {"===", "!==", wrong_comparison, likely},
                   {"!==", "===", wrong_comparison, likely},
                   {"===", "<=", wrong_comparison, slim},
                   {"===", ">=", wrong_comparison, slim},
                   {". pop ( )", ".shift()", wrong_call, likely},
                   {"unshift", "push", wrong_call, likely}},
      .list_statements = {{"push", "$a.length = 0"}},
      .sort = "$a.sort((a, b) => $b)",
      .key = "a[#] - b[#]",
      .key_separator = " || ",
      .switches = "babysharkSwitches.on",
      .tick = "babysharkSwitches.tick()",
      .ticks_per_cell = 100};
  return spelling;
}

}  // namespace babyshark
